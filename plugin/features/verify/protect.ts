// `protect`: which of the files that were there when a task began has it changed or deleted?

import { createHash } from 'node:crypto'
import { createReadStream, existsSync } from 'node:fs'
import { lstat } from 'node:fs/promises'
import { join, posix } from 'node:path'
import { pipeline } from 'node:stream/promises'
import picomatch from 'picomatch'
import { glob } from 'tinyglobby'

/** A folder stands for all that is in it. */
const globsOf = (paths: string[]): string[] =>
  paths.flatMap(path => {
    const plain = posix.normalize(path).replace(/\/$/, '')
    return plain === '.' ? '**' : [plain, `${plain}/**`]
  })

/** For a worktree. `changed` are paths from the top of the repository, and `subfolder` is the worker's. */
export function protectedAmong(changed: string[], subfolder: string, paths: string[]): string[] {
  const matches = picomatch(globsOf(paths), { dot: true })
  const fromCwd = changed.map(path => posix.relative(`/${subfolder}`, `/${path}`))
  // A name such as `app/[id].ts` is meant as it is written.
  return fromCwd.filter(path => !path.startsWith('../') && (matches(path) || paths.includes(path)))
}

/** The paths that can match nothing in `cwd`, as `test` where the folder is `tests`. */
export const missingAmong = (cwd: string, paths: string[]): string[] =>
  paths.filter(path => ![path, picomatch.scan(path).base].some(each => existsSync(join(cwd, each))))

/** Empty for what is no plain file. */
async function hashOf(file: string): Promise<string> {
  if (!(await lstat(file).catch(() => undefined))?.isFile()) return ''
  const hash = createHash('sha256')
  await pipeline(createReadStream(file), hash)
  return hash.digest('base64url')
}

/** For a folder with no worktree, where git cannot tell. Gives the hash of each protected file. */
export async function hashProtected(cwd: string, paths: string[]): Promise<Record<string, string>> {
  const ignore = ['**/.git/**', '**/node_modules/**', '**/__pycache__/**']
  const hashes: [string, string][] = []
  for (const path of await glob(globsOf(paths), { cwd, dot: true, followSymbolicLinks: false, ignore }))
    hashes.push([path, await hashOf(join(cwd, path))])
  return Object.fromEntries(hashes)
}

export async function changedSince(cwd: string, hashes: Record<string, string>): Promise<string[]> {
  const changed: string[] = []
  for (const [path, hash] of Object.entries(hashes)) if ((await hashOf(join(cwd, path))) !== hash) changed.push(path)
  return changed
}
