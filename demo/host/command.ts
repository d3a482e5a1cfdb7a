import { type ChildProcessByStdio, spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, statSync } from 'node:fs'
import { delimiter, join, resolve } from 'node:path'
import type { Readable } from 'node:stream'
import { text } from 'node:stream/consumers'

export const PACKAGE_ROOT = resolve(import.meta.dirname, '../..')

const MODULES = join(PACKAGE_ROOT, 'node_modules')

/** Where the command lies in a built checkout of DSH, in a folder that it was installed into, and in its package. */
const ENTRIES = ['apps/cli/lib/bin.js', 'node_modules/@deepseek-ai/dsh/lib/bin.js', 'lib/bin.js']

/** The command of the DSH at `place`, which is that command or a folder that holds it. */
export function findDsh(place: string): string {
  const path = resolve(place)
  if (statSync(path, { throwIfNoEntry: false })?.isFile()) return path
  const entry = ENTRIES.map(each => join(path, each)).find(existsSync)
  if (entry) return entry
  throw new Error(
    `There is no DSH at ${path}. Set DSH_BIN to its command, its installation or a checkout that is built.`,
  )
}

export interface DshEnvironment {
  /** Becomes `DSH_HOME`. It is required, so that nothing here can reach a person's own home. */
  home: string
  /** The scripted model's address, or null for the real model and the caller's own key. */
  modelUrl: string | null
  cwd?: string
  env?: Record<string, string>
  /** Flags for Node, such as `--cpu-prof`. They need `DSH_BIN` to be unset, a folder or a JavaScript file. */
  nodeArgs?: string[]
}

export interface DshResult {
  code: number | null
  stdout: string
  stderr: string
}

export type DshProcess = ChildProcessByStdio<null, Readable, Readable>

/** Starts `dsh`: the pinned version, or the one that `DSH_BIN` names. It never outlives this process's exit. */
export function spawnDsh(args: string[], environment: DshEnvironment): DshProcess {
  const bin = findDsh(process.env.DSH_BIN?.trim() || PACKAGE_ROOT)
  const isScript = /\.[cm]?js$/.test(bin)
  const child = spawn(
    isScript ? process.execPath : bin,
    isScript ? [...(environment.nodeArgs ?? []), bin, ...args] : args,
    {
      cwd: environment.cwd ?? environment.home,
      env: variablesFor(environment),
      stdio: ['ignore', 'pipe', 'pipe'],
    },
  )
  const kill = (): void => void child.kill('SIGKILL')
  process.setMaxListeners(0).once('exit', kill)
  child.once('close', () => process.off('exit', kill))
  return child
}

/** Runs `dsh` to its end, as for `dsh plugin` or a headless task. */
export async function runDsh(args: string[], environment: DshEnvironment): Promise<DshResult> {
  const child = spawnDsh(args, environment)
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')])
  return { code, stdout, stderr }
}

function variablesFor({ home, modelUrl, env }: DshEnvironment): NodeJS.ProcessEnv {
  return {
    ...process.env,
    // Playwright sets this, and Node warns on every start where NO_COLOR is set too.
    FORCE_COLOR: undefined,
    // `dsh plugin` runs the pnpm that it finds on PATH.
    PATH: [join(MODULES, '.bin'), process.env.PATH].join(delimiter),
    NODE_COMPILE_CACHE: join(MODULES, '.cache/dsh'),
    DSH_HOME: home,
    DSH_TELEMETRY_DISABLED: '1',
    ...(modelUrl && {
      DSH_AGENTS_HOME: join(home, 'agents'),
      CLAUDE_CONFIG_DIR: join(home, 'claude'),
      CODEX_HOME: join(home, 'codex'),
      DEEPSEEK_API_KEY: 'scripted',
      DEEPSEEK_BASE_URL: modelUrl,
      DEEPSEEK_SEARCH_BASE_URL: modelUrl,
      SESSION_HIVE_SCRIPTED: '1',
    }),
    ...env,
  }
}
