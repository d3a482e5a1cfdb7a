import type { z } from 'zod'
import type { List } from '../../lib/contract/common.ts'
import { HiveError } from '../../lib/contract/errors.ts'
import type { HiveEvent } from '../../lib/contract/events.ts'
import { type Relay, SendRelays } from '../../lib/contract/relays.ts'
import { type Session, SessionQuery } from '../../lib/contract/sessions.ts'
import { isOpenState, USER } from '../../lib/contract/vocabulary.ts'
import type { Hive } from '../hive.ts'

/**
 * `ctx.hive`, for other Cordis plugins: add `hive` to your `inject`. It acts as the person does in the dashboard.
 *
 * The hive starts once every plugin has loaded, and each call waits for that, so never await one inside `apply`.
 * A refusal is an `Error` with the API's `code`, which is `HIVE_OFF` while the hive is off.
 */
export type HiveService = {
  /** The host's sessions, as `GET /sessions` gives them. */
  sessions(query?: Partial<SessionQuery>): Promise<List<Session>>
  /** Sends from `user`, one relay for each target. With a key that was used before, gives the relays of that time. */
  send(request: SendRelays, options?: { idempotencyKey?: string }): Promise<Relay[]>
  /** A relay as it is now. */
  relay(id: string): Promise<Relay>
  /** A task once it has ended, in whatever way: the last of its retries and hand-overs, unless `follow` is false. Aborting ends only the wait. */
  outcome(id: string, options?: { signal?: AbortSignal; follow?: boolean }): Promise<Relay>
  /** Cancels a relay and all that was sent for it. */
  cancel(id: string): Promise<Relay>
  /** Tells each change, as `GET /events` does, until the function it gives is called. Use it in `ctx.effect`. */
  subscribe(listener: (event: HiveEvent) => void): () => void
}

declare module '@deepseek-ai/cordis' {
  interface Context {
    hive: HiveService
  }
}

type Needs = {
  /** Rejects with `HIVE_OFF` where the hive does not run. */
  running(): Promise<Hive>
  /** Aborts as the plugin unloads. */
  unloading: AbortSignal
  report(fault: unknown): void
}

function parse<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const { data, error } = schema.safeParse(input)
  if (!error) return data
  throw new HiveError(
    'INVALID_ARGUMENT',
    error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`).join('; '),
  )
}

export function createService({ running, unloading, report }: Needs): HiveService {
  async function change<Result>(operation: (hive: Hive) => Result | Promise<Result>): Promise<Result> {
    const hive = await running()
    const result = await operation(hive)
    await hive.synced()
    return result
  }

  return {
    async sessions(query = {}) {
      const { items, nextCursor } = (await running()).sessions.list(parse(SessionQuery, query))
      return { items, nextCursor }
    },

    send: (request, options) =>
      change(hive => hive.relays.launch(parse(SendRelays, request), { idempotencyKey: options?.idempotencyKey })),

    relay: async id => (await running()).history.relay(id),

    async outcome(id, { signal, follow = true } = {}) {
      const giveUp = AbortSignal.any(signal ? [signal, unloading] : [unloading])
      for (;;) {
        const hive = await running()
        signal?.throwIfAborted()
        const relay = follow ? hive.history.latestOf(id) : hive.history.relay(id)
        if (!isOpenState(relay.state)) return relay
        const { promise, resolve } = Promise.withResolvers<unknown>()
        const stop = hive.onEvent(event => {
          if (event.type === 'relay' && event.relay.id === relay.id && !isOpenState(event.relay.state)) resolve(event)
        })
        giveUp.addEventListener('abort', resolve)
        if (!giveUp.aborted) await promise
        giveUp.removeEventListener('abort', resolve)
        stop()
      }
    },

    cancel: id => change(hive => hive.relays.cancel(id, USER)),

    subscribe(listener) {
      let subscribed = true
      const tell = async (event: HiveEvent): Promise<void> => (subscribed ? listener(event) : undefined)
      const stopping = running().then(
        hive => hive.onEvent(event => void tell(event).catch(report)),
        // A hive that is off has no changes to tell.
        () => undefined,
      )
      return () => {
        subscribed = false
        void stopping.then(stop => stop?.())
      }
    },
  }
}
