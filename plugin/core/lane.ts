// Each session has a lane, which records what it did in order and then offers it what is due.

import { type Clock, pause } from './clock.ts'
import { isShutdown, isStorageFault, RETRY_MS } from './faults.ts'

export type Job = () => void | Promise<void>

/** How often the disk refuses a job before a person is told. */
const QUIET_TRIES = 10

type Lane = {
  refusals: number
  jobs: Job[]
  waiters: PromiseWithResolvers<void>[]
  wantsDispatch: boolean
  drained?: Promise<void>
}

type Needs = {
  dispatch(id: string): Promise<void>
  clock: Clock
  signal: AbortSignal /** Takes the error of a job that is given up. */
  report(fault: unknown): void
  /** Takes the error of a job that the disk has refused many times. The job is still run again. */
  onStuck(fault: unknown): void
}

/** A lane exists only while it has work. */
export class Lanes {
  readonly #needs: Needs
  readonly #lanes = new Map<string, Lane>()

  constructor(needs: Needs) {
    this.#needs = needs
  }

  get size(): number {
    return this.#lanes.size
  }

  /** Whether the ledger has yet to hear of something that the session did. */
  isBehind(id: string): boolean {
    return (this.#lanes.get(id)?.jobs.length ?? 0) > 0
  }

  add(id: string, job: Job): void {
    this.#laneOf(id).jobs.push(job)
  }

  requestDispatch(id: string): void {
    this.#laneOf(id).wantsDispatch = true
  }

  wantsDispatch(id: string): boolean {
    return this.#lanes.get(id)?.wantsDispatch ?? false
  }

  /** Resolves once the session's jobs have run out. Rejects at once if one of them cannot store its result. */
  async caughtUp(id: string): Promise<void> {
    if (!this.isBehind(id)) return
    const waiter = Promise.withResolvers<void>()
    this.#laneOf(id).waiters.push(waiter)
    await waiter.promise
  }

  /** Resolves once the session's jobs have run out and it has been offered what is due. */
  async drained(id: string): Promise<void> {
    await this.#lanes.get(id)?.drained
  }

  async stopped(): Promise<void> {
    await Promise.all([...this.#lanes.values()].map(lane => lane.drained))
  }

  #laneOf(id: string): Lane {
    const lane = this.#lanes.get(id) ?? { refusals: 0, jobs: [], waiters: [], wantsDispatch: false }
    this.#lanes.set(id, lane)
    lane.drained ??= this.#drain(id, lane)
    return lane
  }

  async #drain(id: string, lane: Lane): Promise<void> {
    const { signal, dispatch } = this.#needs
    // Never in the tick of the fact or the commit that brought the job.
    await Promise.resolve()
    while (!signal.aborted && (lane.jobs.length > 0 || lane.wantsDispatch)) {
      const [job] = lane.jobs
      if (job) {
        if (await this.#run(lane, job)) lane.jobs.shift()
      } else {
        lane.wantsDispatch = false
        if (!(await this.#run(lane, () => dispatch(id)))) lane.wantsDispatch = true
      }
      if (lane.jobs.length === 0) for (const waiter of lane.waiters.splice(0)) waiter.resolve()
    }
    for (const waiter of lane.waiters.splice(0)) waiter.reject(signal.reason)
    this.#lanes.delete(id)
  }

  /** False where the job must run again. */
  async #run(lane: Lane, job: Job): Promise<boolean> {
    const { clock, signal, report, onStuck } = this.#needs
    try {
      await job()
      lane.refusals = 0
    } catch (fault) {
      if (isStorageFault(fault)) {
        for (const waiter of lane.waiters.splice(0)) waiter.reject(fault)
        if (++lane.refusals === QUIET_TRIES) onStuck(fault)
        await pause(clock, RETRY_MS, signal)
        return false
      }
      if (!signal.aborted && !isShutdown(fault)) report(fault)
    }
    return true
  }
}
