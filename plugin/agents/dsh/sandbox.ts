// Puts a long-lived program into DSH's sandbox.

import { realpath, stat } from 'node:fs/promises'
import { basename, dirname } from 'node:path'
import { HiveError } from '../../../lib/contract/errors.ts'
import type { Runtime } from './runtime.ts'

export type Confinement = {
  /** Existing folders. The sandbox adds a temporary one. */
  writable: string[]
  /** Paths that it must see. All can be read but the host's `/tmp`, which bubblewrap hides. */
  readable: string[]
}

const unsupported = (cause: string): HiveError => new HiveError('UNSUPPORTED', cause)

/** The folder of a file is shown too, as a program's other files lie beside it. */
async function hiddenByTmpfs(paths: string[]): Promise<string[]> {
  const found = await Promise.all(
    paths
      .filter(path => path.startsWith('/tmp/'))
      .map(async path => {
        const info = await stat(path).catch(() => undefined)
        const packages = /^.*?\/node_modules(?=\/)/.exec(path)?.[0]
        return !info ? [] : (packages ?? (info.isDirectory() || dirname(path) === '/tmp' ? path : dirname(path)))
      }),
  )
  return [...new Set(found.flat())].sort()
}

/** DSH 0.1 takes one writable folder, so further ones are added to the command line of its runner. */
export function withFolders(runner: string[], writable: string[], hidden: string[]): string[] {
  const missing = writable.filter(folder => !runner.some(word => word === folder || word.includes(`"${folder}"`)))
  const tmpfs = runner.indexOf('--tmpfs')
  if (runner.includes('--ro-bind') && tmpfs >= 0) {
    // A later mount covers an earlier one, so the read-only ones go first.
    const shown = runner.toSpliced(tmpfs + 2, 0, ...hidden.flatMap(path => ['--ro-bind', path, path]))
    return [...shown, ...missing.flatMap(folder => ['--bind', folder, folder])]
  }
  if (missing.length === 0) return runner
  if (runner.includes('--rw')) return [...runner, ...missing.flatMap(folder => ['--rw', folder])]
  if (basename(runner[0] ?? '') === 'sandbox-exec') {
    const rules = missing.map(folder => `(allow file-write* (subpath ${JSON.stringify(folder)}))`)
    return runner.with(-1, [runner.at(-1), ...rules].join(' '))
  }
  throw unsupported("On this system DSH's sandbox cannot give it a folder for its state. Use Linux, WSL or macOS.")
}

/** Gives the command line that runs `argv` confined. Rejects where DSH has no sandbox. */
export async function confine(runtime: Runtime, argv: string[], confinement: Confinement): Promise<string[]> {
  const sandbox = runtime.service('sandbox')
  if (!sandbox) throw unsupported('This DSH profile has no sandbox. Use one that has, such as web.')
  const [workspaceRoot = '', ...others] = await Promise.all(confinement.writable.map(folder => realpath(folder)))
  const policy = { mode: 'workspace-write', workspaceRoot, additionalWritableRoots: others }
  const confined = (await sandbox.confine(argv, policy)).argv
  const end = confined.length - argv.length - 1
  if (confined[end] !== '--') throw unsupported("DSH's sandbox runs programs in a way that the hive does not know.")
  return [...withFolders(confined.slice(0, end), others, await hiddenByTmpfs(confinement.readable)), '--', ...argv]
}
