import { messageOf } from '../lib/contract/errors.ts'

const PARENT_CHECK_MS = 1000

let stopping = false
let cleanUp = async (): Promise<unknown> => undefined

async function stop(): Promise<void> {
  // Ctrl-C arrives more than once: from the terminal, and from each package manager that passes it on.
  if (stopping) return
  stopping = true
  await cleanUp()
  process.exit(0)
}

export function quit(fault: unknown): void {
  if (stopping) return
  console.error(`\n${messageOf(fault)}`)
  process.exit(1)
}

/** Runs `start`, and keeps what it started until Ctrl-C, a signal, or the end of whatever started this process. */
export async function runUntilStopped(start: () => Promise<{ stop(): Promise<unknown> }>): Promise<void> {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, stop)
  const parent = process.ppid
  setInterval(() => process.ppid !== parent && stop(), PARENT_CHECK_MS)
  await start().then(running => {
    cleanUp = () => running.stop()
  }, quit)
}
