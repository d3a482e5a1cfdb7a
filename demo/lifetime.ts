import { messageOf } from '../lib/contract/errors.ts'

const OWNER_CHECK_MS = 1000

let stopping = false
let cleanUp = async (): Promise<unknown> => undefined

async function stop(): Promise<void> {
  // Ctrl-C arrives more than once: from the terminal, and from each package manager that passes it on.
  if (stopping) return
  stopping = true
  await cleanUp()
  process.exit(0)
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH'
  }
}

export function quit(fault: unknown): void {
  if (stopping) return
  console.error(`\n${messageOf(fault)}`)
  process.exit(1)
}

/** Runs `start`, and keeps what it started until Ctrl-C, a signal, or the end of whatever started this process. */
export async function runUntilStopped(start: () => Promise<{ stop(): Promise<unknown> }>): Promise<void> {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, stop)
  const owner = Number(process.env.DEMO_OWNER_PID ?? process.ppid)
  setInterval(() => {
    if (!isRunning(owner)) void stop()
  }, OWNER_CHECK_MS)
  await start().then(running => {
    cleanUp = () => running.stop()
  }, quit)
}
