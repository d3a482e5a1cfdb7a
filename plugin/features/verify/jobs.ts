// Work that outlasts a transaction, such as a running check. It is kept in memory: a start begins it anew.

import { HiveError } from '../../../lib/contract/errors.ts'
import { pause } from '../../core/clock.ts'
import type { Engine } from '../../core/engine.ts'
import { isShutdown, isStorageFault, RETRY_MS, type Transaction } from '../../core/public.ts'

export class Jobs {
  readonly #engine: Engine
  readonly #closing = new AbortController()
  readonly #byKey = new Map<string, AbortController>()
  readonly #running = new Set<Promise<unknown>>()

  constructor(engine: Engine) {
    this.#engine = engine
  }

  /** Aborts as the plugin unloads. */
  get closing(): AbortSignal {
    return AbortSignal.any([this.#closing.signal, this.#engine.signal])
  }

  /** Stops an earlier job with this key. Unless the job was stopped, an error of its goes to `failed`. */
  start(
    key: string,
    work: (signal: AbortSignal) => Promise<void>,
    failed: (tx: Transaction, fault: unknown) => void,
  ): void {
    this.stop(key)
    const controller = new AbortController()
    const signal = AbortSignal.any([controller.signal, this.closing])
    this.#byKey.set(key, controller)
    const job = async (): Promise<void> => {
      for (;;) {
        try {
          signal.throwIfAborted()
          return await work(signal)
        } catch (fault) {
          if (signal.aborted || isShutdown(fault)) return
          if (!isStorageFault(fault)) return this.store(tx => failed(tx, fault))
          await pause(this.#engine.clock, RETRY_MS, signal)
        }
      }
    }
    // Never in the tick of the commit that brought it.
    const over = Promise.resolve().then(job)
    this.track(over.finally(() => this.#byKey.get(key) === controller && this.#byKey.delete(key))).catch(
      fault => isShutdown(fault) || this.#engine.fault(fault),
    )
  }

  stop(key: string): void {
    this.#byKey.get(key)?.abort()
  }

  /** Runs a rule, and again for as long as the disk refuses it: a check's result must not be lost, or run for twice. */
  async store<Result>(rule: (tx: Transaction) => Result): Promise<Result> {
    for (;;) {
      try {
        return this.#engine.run(rule)
      } catch (fault) {
        if (!isStorageFault(fault) || this.#closing.signal.aborted) throw fault
        await pause(this.#engine.clock, RETRY_MS, this.closing)
      }
    }
  }

  /** Has `dispose` wait for it. */
  track<Result>(work: Promise<Result>): Promise<Result> {
    const over: Promise<unknown> = work.catch(() => {}).then(() => this.#running.delete(over))
    this.#running.add(over)
    return work
  }

  get size(): number {
    return this.#running.size
  }

  async dispose(): Promise<void> {
    // A person's merge or drop that this cuts short is answered with the reason.
    this.#closing.abort(new HiveError('HIVE_OFF', 'Session Hive is shutting down. Try again once DSH is back.'))
    while (this.#running.size > 0) await Promise.all(this.#running)
  }
}
