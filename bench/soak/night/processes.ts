// The processes that a night's host has started, also those that have left it. Each inherits one variable.

import { readdirSync, readFileSync } from 'node:fs'
import { setTimeout } from 'node:timers/promises'

const VARIABLE = 'SOAK_NIGHT'
/** The hive gives a process some seconds to end by itself. */
const ENDING_MS = 10_000
const POLL_MS = 100

function read(pid: number, file: 'environ' | 'cmdline'): string[] {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8').split('\0')
  } catch {
    // It has ended, or is another user's.
    return []
  }
}

export class Processes implements Disposable {
  /** For the host's environment. */
  readonly mark: Record<string, string>
  readonly #entry: string

  constructor(root: string) {
    this.mark = { [VARIABLE]: root }
    this.#entry = `${VARIABLE}=${root}`
  }

  list(): number[] {
    return readdirSync('/proc')
      .map(Number)
      .filter(pid => pid && read(pid, 'environ').includes(this.#entry))
  }

  /** The command lines of those that go on running beside the host. */
  async leftBeside(hostPid: number | undefined): Promise<string[]> {
    const until = performance.now() + ENDING_MS
    for (;;) {
      const left = this.list().filter(pid => pid !== hostPid)
      if (left.length === 0 || performance.now() > until) return left.map(pid => read(pid, 'cmdline').join(' ').trim())
      await setTimeout(POLL_MS)
    }
  }

  [Symbol.dispose](): void {
    for (const pid of this.list()) {
      try {
        process.kill(pid, 'SIGKILL')
      } catch {
        // It has just ended.
      }
    }
  }
}
