import { setTimeout as sleep } from 'node:timers/promises'
import { HiveError } from '../../lib/contract/errors.ts'

type Job = () => void | Promise<void>

const RETRY_MS = 1000

/** A job that could not store its result. It is run again, since what it has to record must not be lost. */
export const isStorageFault = (fault: unknown): boolean =>
  fault instanceof HiveError && fault.code === 'LEDGER_UNWRITABLE'

/** Runs one session's jobs in order, and its dispatch whenever they have run out. */
export class Lane {
  readonly #jobs: Job[] = []
  readonly #waiters: PromiseWithResolvers<void>[] = []
  readonly #dispatch: Job
  readonly #signal: AbortSignal
  readonly #report: (fault: unknown) => void
  #wantsDispatch = false
  #draining: Promise<void> | undefined

  constructor(dispatch: Job, signal: AbortSignal, report: (fault: unknown) => void) {
    this.#dispatch = dispatch
    this.#signal = signal
    this.#report = report
  }

  /** Whether the ledger has yet to hear of something that the session did. */
  get isBehind(): boolean {
    return this.#jobs.length > 0
  }

  add(job: Job): void {
    this.#jobs.push(job)
    this.#draining ??= this.#drain()
  }

  requestDispatch(): void {
    this.#wantsDispatch = true
    this.#draining ??= this.#drain()
  }

  /** Resolves once the jobs so far have run. Rejects at once if one of them cannot store its result. */
  async caughtUp(): Promise<void> {
    if (!this.isBehind) return
    const waiter = Promise.withResolvers<void>()
    this.#waiters.push(waiter)
    await waiter.promise
  }

  async stopped(): Promise<void> {
    await this.#draining
  }

  async #drain(): Promise<void> {
    // Never in the tick of the host event or the commit that brought the job.
    await Promise.resolve()
    while (!this.#signal.aborted && (this.isBehind || this.#wantsDispatch)) {
      const [job] = this.#jobs
      if (job) {
        if (await this.#run(job)) this.#jobs.shift()
      } else {
        this.#wantsDispatch = false
        if (!(await this.#run(this.#dispatch))) this.#wantsDispatch = true
      }
      if (!this.isBehind) for (const waiter of this.#waiters.splice(0)) waiter.resolve()
    }
    for (const waiter of this.#waiters.splice(0)) waiter.reject(this.#signal.reason)
    this.#draining = undefined
  }

  /** False where the job must run again. */
  async #run(job: Job): Promise<boolean> {
    try {
      await job()
    } catch (fault) {
      if (isStorageFault(fault)) {
        for (const waiter of this.#waiters.splice(0)) waiter.reject(fault)
        // Rejects only on unload, which ends the loop.
        await sleep(RETRY_MS, undefined, { signal: this.#signal }).catch(() => {})
        return false
      }
      if (!this.#signal.aborted) this.#report(fault)
    }
    return true
  }
}
