// Runs the user's git so that it starts no other program, asks nothing and uses no network.
// Workers write attributes and scripts, so even a hook or filter that the user set up could run a worker's code.
// `filters.ts` turns on again the filters that are safe to run.

import { execFile, spawnSync } from 'node:child_process'
import { devNull } from 'node:os'
import { errorFromWords, HiveError, IS_THE_DISK_FULL } from '../../../../lib/contract/errors.ts'
import { clip } from '../../../../lib/contract/text.ts'

export type Setting = [key: string, value: string]

export type RunOptions = {
  input?: string
  /** Use `latin1` for paths that go back to git: it keeps the bytes of a name that is not UTF-8. */
  encoding?: 'utf8' | 'latin1'
  /** For commands that say "no" or "conflict" by exiting with 1. */
  mayExitWith1?: boolean
  /** Output past this many bytes is dropped. */
  cutAt?: number
  /** An index file to use in place of the real one. */
  index?: string
  env?: Record<string, string>
}

export type Git = (args: string[], options?: RunOptions) => Promise<string>

/** Ends a git that waits for ever, as on a named pipe called `.gitignore`. */
const TIMEOUT_MS = 5 * 60_000
const MAX_OUTPUT_BYTES = 256 * 2 ** 20

const SETTINGS: Setting[] = [
  ['core.hooksPath', devNull],
  ['core.fsmonitor', 'false'],
  ['core.quotePath', 'false'],
  ['core.safecrlf', 'false'],
  ['core.longpaths', 'true'],
  // A patch's empty lines keep their leading space, by which its readers count them.
  ['diff.suppressBlankEmpty', 'false'],
  // Writes a large checkout on all cores.
  ['checkout.workers', '0'],
  ['submodule.recurse', 'false'],
]

/** Other `GIT_` variables point at the repository, index or tools of whatever started DSH. */
const INHERITED = /^(?!GIT_)|^GIT_(AUTHOR_|COMMITTER_|EXEC_PATH$|CEILING_|CONFIG_(GLOBAL|SYSTEM|NOSYSTEM)$)/

function environment(settings: Setting[], index: string | undefined): NodeJS.ProcessEnv {
  return Object.fromEntries([
    ...Object.entries(process.env).filter(([name]) => INHERITED.test(name)),
    ...settings.flatMap(([key, value], at) => [
      [`GIT_CONFIG_KEY_${at}`, key],
      [`GIT_CONFIG_VALUE_${at}`, value],
    ]),
    ['GIT_CONFIG_COUNT', String(settings.length)],
    ['GIT_INDEX_FILE', index],
    ['GIT_ALLOW_PROTOCOL', 'none'],
    ['GIT_TERMINAL_PROMPT', '0'],
    ['LC_ALL', 'C'],
  ])
}

/** For some writes that fail, git names no cause. A full disk is the usual one. */
const UNEXPLAINED_WRITE = /(unable to|couldn't) write [^:\n]+$/im

function reasonOf(said: string): string {
  return clip(said, 1000) + (UNEXPLAINED_WRITE.test(said) ? `. ${IS_THE_DISK_FULL}` : '')
}

function gitWith(location: string[], settings: Setting[]): Git {
  return (args, { input, encoding = 'utf8', mayExitWith1, cutAt, index, env: more } = {}) =>
    new Promise((resolve, reject) => {
      const env = { ...environment([...SETTINGS, ...settings], index), ...more }
      const options = { env, encoding, timeout: TIMEOUT_MS, maxBuffer: cutAt ?? MAX_OUTPUT_BYTES, windowsHide: true }
      // The folder is given with `-C`, not as `cwd`, where a program called git could be found first.
      const child = execFile('git', [...location, ...args], options, (error, output, complaint) => {
        const wasCut = cutAt !== undefined && error?.code === 'ERR_CHILD_PROCESS_STDIO_MAXBUFFER'
        if (!error || wasCut || (mayExitWith1 && error.code === 1 && (output || !complaint))) return resolve(output)
        if (error.code === 'ENOENT') {
          const message = 'Worktrees need git, and there is none on the PATH of DSH. Install git, then restart DSH.'
          return reject(new HiveError('NO_WORKTREE', message))
        }
        const said = Buffer.from(complaint, encoding).toString().trim()
        const reason = error.killed ? 'it did not finish in time' : reasonOf(said || error.message)
        reject(
          new HiveError(
            'GIT_FAILED',
            `git ${args.find(arg => /^[a-z-]+$/.test(arg) && arg !== '-c')} failed: ${reason}`,
            { cause: errorFromWords(reason) },
          ),
        )
      })
      // Git may exit before it has read its input. Its exit code then tells why.
      child.stdin?.on('error', () => {}).end(input, encoding)
    })
}

/** Finds the repository by itself, so it is only for a folder that a person chose, and for reading no file's content. */
export const gitIn = (folder: string): Git => gitWith(['-C', folder], [])

/** As `gitIn`, for a question that must be answered within a transaction. Empty where git fails. */
export function askGitSync(folder: string, args: string[]): string {
  const options = { env: environment(SETTINGS, undefined), encoding: 'utf8', timeout: 5000, windowsHide: true } as const
  const { status, stdout } = spawnSync('git', ['-C', folder, ...args], options)
  return status === 0 ? stdout : ''
}

export const gitVersion = (): Promise<string> => gitWith([], [])(['version'])

export const fields = (output: string): string[] => output.split('\0').filter(Boolean)

export const asInput = (paths: string[]): string => paths.map(path => `${path}\0`).join('')

/** Makes a path that was read as `latin1` fit to show. */
export const readable = (path: string): string => Buffer.from(path, 'latin1').toString()

/** The reverse of `readable`. */
export const asBytes = (path: string): string => Buffer.from(path).toString('latin1')

/** Labels the markers in a file for which the config names a merge driver. */
export const PLAIN_LABEL = 'session-hive'

const PLAIN_MERGE = `git merge-file -L ${PLAIN_LABEL}:ours -L base -L ${PLAIN_LABEL}:theirs %A %O %B || exit 1`

/** Git has no switch for all filters or drivers, so each one that the config names is turned off by its name. */
function overrideOf(key: string): Setting[] {
  const owner = key.slice(0, key.lastIndexOf('.'))
  if (/^filter\..+\.(clean|smudge|process)$/s.test(key)) {
    return [
      [key, ''],
      [`${owner}.required`, 'false'],
    ]
  }
  if (/^merge\..+\.driver$/s.test(key)) return [[key, PLAIN_MERGE]]
  return /^hook\..+\.command$/s.test(key) ? [[`${owner}.enabled`, 'false']] : []
}

const FALLBACK_IDENTITY: Setting[] = [
  ['user.name', 'Session Hive'],
  ['user.email', 'session-hive@localhost'],
]

/** Git that can also be had with some settings changed. */
export type OpenGit = Git & { config: Map<string, string>; with(settings: Setting[]): OpenGit }

/** Git for one folder, with its git directory named, so that a `.git` in the folder is never read. */
export async function openGit({ gitDir, folder }: { gitDir: string; folder: string }): Promise<OpenGit> {
  const location = ['-C', folder, `--git-dir=${gitDir}`, `--work-tree=${folder}`]
  const entries = fields(await gitWith(location, [])(['config', '--list', '-z']))
  const config = new Map(entries.filter(entry => /\n./s.test(entry)).map(entry => entry.split(/\n(.*)/s, 2) as Setting))
  const open = (settings: Setting[]): OpenGit =>
    Object.assign(gitWith(location, settings), { config, with: (more: Setting[]) => open([...settings, ...more]) })
  return open([...[...config.keys()].flatMap(overrideOf), ...FALLBACK_IDENTITY.filter(([key]) => !config.has(key))])
}
