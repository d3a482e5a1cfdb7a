// Starts an agent's program inside DSH's sandbox, with a state folder of its own.

import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { constants } from 'node:fs'
import { access, realpath, stat } from 'node:fs/promises'
import { homedir } from 'node:os'
import { delimiter, dirname, isAbsolute, join, relative } from 'node:path'
import { messageOf } from '../../../lib/contract/errors.ts'
import { isShutdown } from '../../core/public.ts'
import type { Processes } from '../../processes/index.ts'
import type { HostServices } from '../dsh/host.ts'
import { AgentFailure } from './failures.ts'
import type { Program } from './profiles/index.ts'
import type { Env, Setup } from './profiles/profile.ts'
import { makeState } from './state.ts'

/** The names that DSH keeps from its own workers. */
const SECRET = /KEY|PASSWORD|SECRET|TOKEN/i
const HOST_ONLY = /^(DSH|SESSION_HIVE)_/

export type LaunchNeeds = { host: Pick<HostServices, 'confine'>; processes: Processes }

export type LaunchSpec = {
  program: Program
  /** Undefined for a start with no task. */
  sessionId?: string
  cwd: string
  state: string
  model: string | null
  readOnly: boolean
  /** Lets it write the folder of the person's login. Only for a start with no task, in which no model runs. */
  renewing?: boolean
}

export type Launched = {
  child: ChildProcessWithoutNullStreams
  setup: Setup
  /** Ends all that this start began. */
  endProcesses(): Promise<void>
}

const envOf = ({ env }: Program): Env => ({ ...process.env, ...env })

async function isProgram(path: string): Promise<boolean> {
  try {
    await access(path, constants.X_OK)
    return (await stat(path)).isFile()
  } catch {
    return false
  }
}

/** A relative path would be found in the worker's folder, so only absolute ones count. */
async function findOnPath(file: string, { PATH = '' }: Env): Promise<string | undefined> {
  const folders = PATH.split(delimiter).filter(isAbsolute)
  for (const path of isAbsolute(file) ? [file] : folders.map(folder => join(folder, file))) {
    if (await isProgram(path)) return path
  }
  return undefined
}

export async function findProgram(program: Program): Promise<string> {
  const { name, command, install } = program
  const [file] = command
  if (!file)
    throw new AgentFailure('missing', `The agent "${name}" is no longer in the "agents" setting. Add it again.`)
  const path = await findOnPath(file, envOf(program))
  if (path) return path
  const fix = install ? `Run "${install}", or give its path` : 'Give its full path'
  const cause = isAbsolute(file) ? `there is no program at ${file}` : `"${file}" is not on DSH's PATH`
  throw new AgentFailure('missing', `The agent "${name}" is not installed: ${cause}. ${fix} in the "agents" setting.`)
}

const contains = (folder: string, path: string): boolean => !/^\.\.($|[\\/])/.test(relative(folder, path))

async function assertConfigOutside({ program, cwd, readOnly }: LaunchSpec, { configFolder }: Setup): Promise<void> {
  if (!configFolder || readOnly) return
  const folder = await realpath(configFolder).catch(() => configFolder)
  if (!contains(cwd, folder) && !contains(folder, cwd)) return
  const cause = `In ${cwd} the agent "${program.name}" could change your own config for it, ${configFolder}.`
  throw new AgentFailure('refused', `${cause} Give it a project's folder.`)
}

export async function launch({ host, processes }: LaunchNeeds, spec: LaunchSpec): Promise<Launched> {
  const { program, sessionId, cwd, state, model, readOnly, renewing = false } = spec
  const path = await findProgram(program)
  const given = envOf(program)
  const home = given.HOME ?? homedir()
  const setup = await program.setup({ home, env: given, state, model, renewing })
  await assertConfigOutside(spec, setup)
  await makeState(state, program.name, setup)

  const args = program.command.slice(1)
  const loginFolder = setup.login && dirname(setup.login.path)
  const [runner = '', ...argv] = await host
    .confine([path, ...args, ...(setup.args ?? [])], {
      writable: [...(readOnly ? [] : [cwd]), state, ...(renewing && loginFolder ? [loginFolder] : [])],
      readable: [cwd, home, path, await realpath(path), ...args, ...Object.values(program.env)]
        .concat(setup.configFolder ?? [], loginFolder ?? [])
        .filter(isAbsolute),
    })
    .catch(fault => {
      if (isShutdown(fault)) throw fault
      throw new AgentFailure('refused', `The agent "${program.name}" is never started unconfined. ${messageOf(fault)}`)
    })

  // The sandbox's runner starts unconfined, so the agent's PATH and folder must not decide which file that is.
  const runnerPath = await findOnPath(runner, process.env)
  if (!runnerPath) throw new AgentFailure('missing', `DSH's sandbox needs "${runner}", which is not on its PATH.`)

  const runId = randomUUID()
  const inherited = Object.entries(process.env).filter(
    ([name]) => !HOST_ONLY.test(name) && (!SECRET.test(name) || setup.needsSecret?.(name)),
  )
  const env: Env = {
    ...Object.fromEntries(inherited),
    ...Object.fromEntries(Object.entries(program.env).map(([name, text]) => [name, text.replaceAll('{state}', state)])),
    PWD: cwd,
    TMPDIR: join(state, 'tmp'),
    XDG_STATE_HOME: join(state, 'state'),
    XDG_CACHE_HOME: join(state, 'cache'),
    npm_config_cache: join(state, 'cache/npm'),
    ...setup.env,
    ...processes.mark({ kind: 'agent', sessionId, runId }),
  }
  // In a group of its own, so that Ctrl-C in the host's terminal does not look like a crash of the agent.
  const child = spawn(runnerPath, argv, { cwd, env: env as NodeJS.ProcessEnv, detached: true })
  return { child, setup, endProcesses: () => processes.end(owner => owner.runId === runId) }
}
