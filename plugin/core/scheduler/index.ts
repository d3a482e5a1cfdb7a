// The one place where waiting work is kept and its order is decided. Each waiter names one key, and nothing looks at
// it again until that key is woken. It is all in memory: a start asks the gate about every open relay afresh.

import { assertNever } from '../../../lib/contract/assert-never.ts'
import { FairQueue, type Queued } from './fair-queue.ts'

/** What came of offering something scarce, such as a slot or a pool's worker, to the first in line. */
export type ClaimResult =
  | { outcome: 'taken' }
  /** `exhausted` where nothing is left for anyone, `skipped` where the next in line may have it. */
  | { outcome: 'exhausted' | 'skipped'; retryOn?: string[] }
  /** The waiter could not use it, and waits for another key first. */
  | { outcome: 'moved'; key: string }

export type Waiter = {
  /** Parking the same id again replaces the waiter. It keeps its place if its key stays. */
  id: string
  key: string
  /** Called on a wake, so that the work asks the gate again. It must not throw. */
  resume(): void
  /** Set where the key stands for something scarce. Without it, a wake resumes all that wait. */
  contends?: Omit<Queued, 'order'> & { order?: number; claim(): ClaimResult }
}

type Contender = Queued & { waiter: Waiter; claim(): ClaimResult }

/** `later` runs a job after the commit that is under way, and again if the disk was full. */
type Needs = { later(job: () => void): void }

export class Scheduler {
  readonly #later: Needs['later']
  readonly #parked = new Map<string, { waiter: Waiter; contender?: Contender }>()
  readonly #sleepers = new Map<string, Set<Waiter>>()
  readonly #queues = new Map<string, FairQueue<Contender>>()
  readonly #woken = new Set<string>()
  #arrivals = 0

  constructor({ later }: Needs) {
    this.#later = later
  }

  /** Whether any work is in line for this key, so that a newcomer must queue behind it. */
  isContended(key: string): boolean {
    return this.#queues.get(key)?.first !== undefined
  }

  park(waiter: Waiter): void {
    const { id, key, contends } = waiter
    const earlier = this.#parked.get(id)
    if (
      contends &&
      earlier?.contender &&
      earlier.waiter.key === key &&
      earlier.contender.priority === contends.priority
    ) {
      Object.assign(earlier.contender, { claim: contends.claim })
      return
    }
    this.unpark(id)
    if (!contends) {
      this.#parked.set(id, { waiter })
      this.#sleepers.set(key, (this.#sleepers.get(key) ?? new Set<Waiter>()).add(waiter))
      return
    }
    const contender = { ...contends, order: contends.order ?? this.#arrivals++, waiter }
    const queue = this.#queues.get(key) ?? new FairQueue<Contender>()
    this.#parked.set(id, { waiter, contender })
    this.#queues.set(key, queue)
    queue.add(contender)
    // There may be room already: a contender always goes through the queue.
    this.wake(key)
  }

  unpark(id: string): void {
    const parked = this.#parked.get(id)
    if (!parked) return
    const { waiter, contender } = parked
    this.#parked.delete(id)
    if (contender) this.#queues.get(waiter.key)?.remove(contender)
    const sleepers = this.#sleepers.get(waiter.key)
    if (sleepers?.delete(waiter) && sleepers.size === 0) this.#sleepers.delete(waiter.key)
  }

  /** Costs one lookup where nothing waits for the key. */
  wake(key: string): void {
    if (this.#woken.has(key) || (!this.#sleepers.has(key) && !this.#queues.has(key))) return
    this.#woken.add(key)
    this.#later(() => {
      this.#woken.delete(key)
      for (const waiter of [...(this.#sleepers.get(key) ?? [])]) this.#resume(waiter)
      this.#serve(key)
    })
  }

  #resume(waiter: Waiter): void {
    this.unpark(waiter.id)
    waiter.resume()
  }

  /** Offers what a key stands for to those in line, until none is left. */
  #serve(key: string): void {
    const queue = this.#queues.get(key)
    if (!queue) return
    const skipped: Contender[] = []
    try {
      for (let next = queue.first; next; next = queue.first) {
        if (!this.#offer(queue, next, skipped)) break
      }
    } finally {
      for (const contender of skipped)
        if (this.#parked.get(contender.waiter.id)?.contender === contender) queue.add(contender)
      if (!queue.first) this.#queues.delete(key)
    }
  }

  /** False where the rest of the queue need not be asked. */
  #offer(queue: FairQueue<Contender>, contender: Contender, skipped: Contender[]): boolean {
    const { waiter, chainId } = contender
    const result = contender.claim()
    switch (result.outcome) {
      case 'taken':
        queue.endTurnOf(chainId)
        // The claim's own commit may have parked the work anew, for another key.
        if (this.#parked.get(waiter.id)?.contender === contender) this.#resume(waiter)
        return true
      case 'moved':
        this.park({ ...waiter, key: result.key, contends: undefined })
        return true
      case 'skipped':
      case 'exhausted':
        for (const key of result.retryOn ?? []) {
          this.park({ id: `${key} wakes ${waiter.key}`, key, resume: () => this.wake(waiter.key) })
        }
        if (result.outcome === 'exhausted') return false
        queue.remove(contender)
        skipped.push(contender)
        return true
      default:
        return assertNever(result)
    }
  }
}
