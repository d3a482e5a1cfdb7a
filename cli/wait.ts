import { ApiError, type HiveClient, type Relay } from '../lib/api/index.ts'
import { collect } from '../lib/api/pages.ts'
import { isOpenState } from '../lib/contract/vocabulary.ts'
import { rankOf } from '../lib/view/blockers.ts'
import { STEPS, stageOf } from '../lib/view/stages.ts'
import { whyRelayWaits } from './blocker.ts'
import { stageText } from './stages.ts'

type Watcher = {
  signal?: AbortSignal
  /** Called once for each relay that ends, with its whole reply and its place among those sent. */
  onEnd(relay: Relay, place: number): void
  onProgress(line: string): void
  /** Called for every change of a relay, before `onEnd`. */
  onChange?(relay: Relay, place: number): void
  /** Called when any check has printed more. */
  onCheck?(checkId: string): Promise<void>
}

/** `waiting` would hide that a claim is being verified. */
const stepOf = (relay: Relay): string =>
  (STEPS as readonly string[]).includes(stageOf(relay)) ? stageText(relay) : relay.state

export function progressOf(relays: Relay[]): string {
  const open = relays.filter(({ state }) => isOpenState(state))
  const [first] = open
  if (!first) return ''
  const counts = [...Map.groupBy(open, stepOf)].map(([state, all]) => `${all.length} ${state}`)
  const status =
    relays.length === 1
      ? `${first.toTitle}: ${stepOf(first)}`
      : `${relays.length - open.length} of ${relays.length} ended; ${counts.join(', ')}`
  const [named = first] = open.toSorted((a, b) => rankOf(a.blocker) - rankOf(b.blocker))
  const why = whyRelayWaits(named, { hint: true })
  return why ? `${status}. ${why}` : status
}

/**
 * Follows relays until all have ended or the signal aborts, and gives them as they then are. It outlasts a restart of
 * the host, and where an open relay is handed over it follows the new one.
 */
export async function waitFor(
  api: HiveClient,
  sent: Relay[],
  { signal, onEnd, onProgress, onChange, onCheck }: Watcher,
): Promise<Relay[]> {
  const relays = [...sent]
  const pending = new Map(relays.map(({ id }, place) => [id, place]))

  async function update(seen: Relay): Promise<void> {
    const place = pending.get(seen.id)
    if (place === undefined) return
    const isOpen = isOpenState(seen.state)
    const relay = isOpen ? seen : await api.getRelay(seen.retriedAs ?? seen.id, { signal })
    relays[place] = relay
    onChange?.(relay, place)
    if (isOpen) return
    pending.delete(seen.id)
    if (relay.id === seen.id && !relay.retriedAs) return onEnd(relay, place)
    pending.set(relay.id, place)
    await update(relay)
  }

  async function catchUp(): Promise<void> {
    for (const chain of new Set(relays.map(({ chainId }) => chainId))) {
      const query = { chain, from: sent[0]?.from, brief: true }
      const { items } = await collect(page => api.listRelays({ ...query, ...page }, { signal }))
      for (const relay of items.reverse()) await update(relay)
    }
  }

  async function follow(): Promise<void> {
    const onBreak = (error: ApiError): void => onProgress(`${error.message} Still waiting.`)
    const onOpen = (): void => onProgress(progressOf(relays))
    for await (const event of api.events({ signal, catchUp: true, onOpen, onBreak })) {
      if (event.type === 'check') await onCheck?.(event.checkId)
      if (event.type === 'resync') await catchUp()
      else if (event.type === 'relay' && pending.has(event.relay.id)) await update(event.relay)
      else continue
      if (pending.size === 0) return
      onProgress(progressOf(relays))
    }
  }

  while (pending.size > 0 && !signal?.aborted) {
    await follow().catch((error: unknown) => {
      // The host went away between an event and our question about it. The next stream catches up.
      if (!signal?.aborted && !(error instanceof ApiError && error.code === 'UNREACHABLE')) throw error
    })
  }
  onProgress('')
  return relays
}
