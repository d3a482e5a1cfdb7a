// Runs a command through DSH's shell service and in its sandbox, for as long as it takes.

import { closeSync, fstatSync, openSync, readSync, rmSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { HiveError } from '../../../lib/contract/errors.ts'
import { shellWord } from '../../../lib/contract/text.ts'
import type { ShellProcess } from './dsh.ts'
import type { Runtime } from './runtime.ts'
import { type Confinement, confine } from './sandbox.ts'

export type SandboxMode = 'read-only' | 'workspace-write' | 'danger-full-access'

/** Under `workspace-write` it may write in `cwd`, and in the further folders of `writable`. */
export type ShellCommand = Confinement & {
  command: string
  cwd: string
  mode: SandboxMode
  env: Record<string, string>
  /** Without it, a read from standard input ends at once. */
  input?: string
  /** Ends the command. */
  signal: AbortSignal
  /** Takes output and errors as one stream. `afterGap` is true where some came too fast to be kept. */
  onOutput(text: string, afterGap: boolean): void
}

const POLL_MS = 100
const MAX_CATCH_UP_BYTES = 4 * 2 ** 20
/** How a shell reports SIGHUP, SIGINT, SIGKILL and SIGTERM. */
const SIGNALLED = [null, 129, 130, 137, 143]
const SHUTDOWN_NOTICE_MS = 500

/** DSH 0.1's shell takes one writable folder. To add more, the command line gets the sandbox and the shell adds none. */
async function inSandbox(runtime: Runtime, spec: ShellCommand): Promise<Pick<ShellCommand, 'command' | 'mode'>> {
  const { command, cwd, mode, writable, readable } = spec
  if (process.platform === 'win32') return { command, mode }
  const bash = ['bash', '-c', command]
  const confines = mode === 'workspace-write'
  const argv = confines ? await confine(runtime, bash, { writable: [cwd, ...writable], readable }) : bash
  // DSH turns colours off for its model. A person reads this log.
  const line = `exec 2>&1; unset NO_COLOR; exec ${argv.map(shellWord).join(' ')}`
  return { command: line, mode: confines ? 'danger-full-access' : mode }
}

/** DSH keeps the last 64 kB in memory and, up to a limit, all of a longer output in a file. */
function outputReader(child: ShellProcess, onOutput: ShellCommand['onOutput']): { read(): void; close(): void } {
  let offset = 0
  let spill: { path: string; file: number } | undefined
  return {
    read() {
      const { delta, lossy, stdoutSpillPath: path } = child.readOutput()
      if (path) spill ??= { path, file: openSync(path, 'r') }
      const end = path && spill ? fstatSync(spill.file).size : offset + Buffer.byteLength(delta)
      const missed = lossy && spill ? fstatSync(spill.file).size - offset : 0
      if (spill && missed > 0) {
        const bytes = Buffer.alloc(Math.min(missed, MAX_CATCH_UP_BYTES))
        onOutput(bytes.toString('utf8', 0, readSync(spill.file, bytes, 0, bytes.length, offset)), false)
      }
      const isCaughtUp = lossy && path && missed <= MAX_CATCH_UP_BYTES
      if (delta && !isCaughtUp) onOutput(delta, lossy)
      offset = Math.max(end, offset + missed)
    },
    close() {
      if (!spill) return
      closeSync(spill.file)
      rmSync(spill.path, { force: true })
    },
  }
}

/** Gives the exit status, or null where a signal ended the command. Rejects where it cannot be confined. */
export async function runCommand(runtime: Runtime, spec: ShellCommand): Promise<number | null> {
  const shell = runtime.service('shell')
  if (!shell?.sandboxMode) {
    throw new HiveError('UNSUPPORTED', 'This DSH profile has no sandboxed shell. Use one that has, such as web.')
  }
  const { command, mode } = await inSandbox(runtime, spec)
  const variables = Object.entries(spec.env)
  const resolved = shell.resolve({
    command,
    workdir: spec.cwd,
    stdin: spec.input,
    signal: spec.signal,
    env: Object.fromEntries(variables.filter(([name]) => !name.startsWith('DSH_'))),
    dshEnv: Object.fromEntries(variables.filter(([name]) => name.startsWith('DSH_'))),
    sandboxPolicy: { mode, workspaceRoot: spec.cwd },
    onExpiry: 'none',
  })
  const child = shell.execute ? await shell.execute(resolved) : shell.start?.(resolved)
  if (!child) throw new HiveError('UNSUPPORTED', "DSH's shell runs commands in a way that the hive does not know.")
  const output = outputReader(child, spec.onOutput)
  const polling = setInterval(() => runtime.guard(output.read), POLL_MS)
  try {
    await child.done
    output.read()
  } finally {
    clearInterval(polling)
    output.close()
  }
  // A host that is told to stop ends its commands first. That says nothing about what they checked.
  if (SIGNALLED.includes(child.exitCode) && !spec.signal.aborted) await sleep(SHUTDOWN_NOTICE_MS)
  if (runtime.closing) throw new HiveError('HIVE_OFF', 'Session Hive is shutting down.')
  return child.exitCode
}
