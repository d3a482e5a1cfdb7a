// Package caches. A sandbox denies the person's own, so each repository has one of the hive's. No command can write
// that one: each folder gets a copy, and only a copy that untouched code has filled takes its place.

import { createHash } from 'node:crypto'
import { constants, existsSync } from 'node:fs'
import { chmod, cp, mkdir, readdir, rename, rm, symlink, writeFile } from 'node:fs/promises'
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'
import { KeyedMutex } from '../../core/mutex.ts'

const FOLDERS = {
  npm_config_cache: 'npm',
  pnpm_config_store_dir: 'pnpm-store',
  pnpm_config_cache_dir: 'pnpm',
  pnpm_config_state_dir: 'pnpm-state',
  YARN_CACHE_FOLDER: 'yarn',
  YARN_GLOBAL_FOLDER: 'yarn-global',
  BUN_INSTALL_CACHE_DIR: 'bun',
  PIP_CACHE_DIR: 'pip',
  UV_CACHE_DIR: 'uv',
  POETRY_CACHE_DIR: 'poetry',
  CARGO_HOME: 'cargo',
  GOCACHE: 'go',
  GOMODCACHE: 'go-modules',
  // Go keeps what it knows of checksums here, and fetches no new module if it cannot.
  GOPATH: 'go-path',
}

/** Before version 11, pnpm reads npm's variables. npm warns of these, so they are set only where pnpm is used. */
const OLDER_PNPM = {
  npm_config_store_dir: 'pnpm-store',
  npm_config_cache_dir: 'pnpm',
  npm_config_state_dir: 'pnpm-state',
}

const hasPnpmLock = (folder: string): boolean =>
  existsSync(join(folder, 'pnpm-lock.yaml')) || (dirname(folder) !== folder && hasPnpmLock(dirname(folder)))

export function cacheVariables(cache: string, cwd: string, command: string): Record<string, string> {
  const folders = { ...FOLDERS, ...((command.includes('pnpm') || hasPnpmLock(cwd)) && OLDER_PNPM) }
  return Object.fromEntries(Object.entries(folders).map(([name, folder]) => [name, join(cache, folder)]))
}

const nameOf = (path: string): string => createHash('sha256').update(path).digest('hex').slice(0, 16)

async function makeWritable(folder: string): Promise<void> {
  // The removal that failed may still be taking folders away.
  await chmod(folder, 0o700).catch(() => {})
  for (const entry of await readdir(folder, { withFileTypes: true }).catch(() => []))
    if (entry.isDirectory()) await makeWritable(join(folder, entry.name))
}

/** Go makes the folders of its modules read-only. */
async function remove(path: string): Promise<void> {
  const attempt = (): Promise<void> => rm(path, { recursive: true, force: true })
  await attempt().catch(() => makeWritable(path).then(attempt))
}

/** Cargo keeps its cache beside its settings, which name the person's registries. */
async function linkCargoSettings(cache: string): Promise<void> {
  for (const name of ['config.toml', 'credentials.toml']) {
    const file = join(process.env.CARGO_HOME || join(homedir(), '.cargo'), name)
    if (!existsSync(file)) continue
    const link = join(cache, FOLDERS.CARGO_HOME, name)
    await mkdir(dirname(link), { recursive: true })
    await rm(link, { force: true })
    await symlink(file, link)
  }
}

/** Never by hard links, through which a write would reach the original. */
const copy = (from: string, to: string): Promise<void> =>
  cp(from, to, { recursive: true, verbatimSymlinks: true, mode: constants.COPYFILE_FICLONE })

export class Caches {
  readonly #root: string
  readonly #mutex = new KeyedMutex()

  constructor(root: string) {
    this.#root = root
  }

  /** A folder's copy always has the same path, which pnpm notes in `node_modules`. */
  #copyOf = (cwd: string): string => join(this.#root, 'copies', nameOf(cwd))
  #sharedOf = (repository: string): string => join(this.#root, 'shared', nameOf(repository))

  has = (repository: string): boolean => existsSync(this.#sharedOf(repository))

  /** Gives the cache for commands in `cwd`. With `fresh`, nothing is left of what earlier ones wrote in it. */
  copyFor(repository: string, cwd: string, fresh: boolean): Promise<string> {
    const own = this.#copyOf(cwd)
    return this.#mutex.run(own, async () => {
      if (existsSync(own) && !fresh) return own
      await remove(own)
      await mkdir(own, { recursive: true, mode: 0o700 })
      if (this.has(repository)) await this.#mutex.run(repository, () => copy(this.#sharedOf(repository), own))
      await linkCargoSettings(own)
      return own
    })
  }

  /** Makes a folder's copy the repository's cache. */
  share(repository: string, cwd: string): Promise<void> {
    const [own, shared] = [this.#copyOf(cwd), this.#sharedOf(repository)]
    return this.#mutex.run(own, async () => {
      await remove(`${own}.new`)
      await copy(own, `${own}.new`)
      await this.#mutex.run(repository, async () => {
        await mkdir(dirname(shared), { recursive: true, mode: 0o700 })
        if (existsSync(shared)) await rename(shared, `${own}.old`)
        await rename(`${own}.new`, shared)
      })
      await remove(`${own}.old`)
    })
  }

  release(cwd: string): Promise<void> {
    const own = this.#copyOf(cwd)
    return this.#mutex.run(own, () => remove(own))
  }

  /** Rejects if the disk that holds the caches, and by default the worktrees, takes no more. */
  async assertRoom(): Promise<void> {
    const probe = join(this.#root, 'probe')
    try {
      await mkdir(this.#root, { recursive: true, mode: 0o700 })
      await writeFile(probe, '\n')
    } finally {
      await remove(probe)
    }
  }

  /** Only for the start, when no command runs. */
  releaseAll = (): Promise<void> => remove(join(this.#root, 'copies'))
}
