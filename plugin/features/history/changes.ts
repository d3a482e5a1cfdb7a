// Tells listeners of each relay and chain whose view changed. It costs nothing while nobody listens.

import type { HiveEvent } from '../../../lib/contract/events.ts'
import type { Engine } from '../../core/engine.ts'
import { guarded } from '../../core/guarded.ts'
import { blockerOf } from '../../core/public.ts'
import type { Change } from '../../ledger/connection.ts'
import type { RelayHistory } from './types.ts'

type Listener = (event: HiveEvent) => void

/** A blocker can change with no write to its relay, so all open relays are looked at, though not more often than this. */
const RECHECK_MS = 150
/** With very many open relays, the pause grows to keep that look to a small share of the host's time. */
const PAUSE_PER_MS_SPENT = 20

export function watchChanges(engine: Engine, history: RelayHistory): (listener: Listener) => () => void {
  const { ledger, agents, report } = engine
  const listeners = new Set<Listener>()
  const pending = new Map<string, Change>()
  /** The blocker that listeners last heard of, for each open relay. */
  let told = new Map<string, string>()
  let stops: (() => void)[] = []
  let announcing: NodeJS.Immediate | undefined
  let rechecking: NodeJS.Timeout | undefined
  let pauseMs = RECHECK_MS

  function eventOf({ table, id }: Change): HiveEvent | undefined {
    if (table === 'grants' || table === 'pools' || table === 'plans') return { type: table }
    if (table === 'chains' && ledger.chains.get(id)) return { type: 'chain', chain: history.chain(id) }
    if (table !== 'relays' || !ledger.relays.get(id)) return undefined
    const relay = history.relay(id, { brief: true })
    told.set(id, JSON.stringify(relay.blocker))
    return { type: 'relay', relay }
  }

  const announce = guarded(report, () => {
    const changes = [...pending.values()]
    pending.clear()
    announcing = undefined
    for (const event of changes.map(eventOf)) if (event) for (const listener of listeners) listener(event)
  })

  function note(changes: readonly Change[]): void {
    for (const change of changes) pending.set(`${change.table}:${change.id}`, change)
    announcing ??= setImmediate(announce)
  }

  function blockersNow(): Map<string, string> {
    const snapshot = engine.snapshot()
    return ledger.transaction(
      () => new Map(ledger.relays.open().map(row => [row.id, JSON.stringify(blockerOf(snapshot, row))])),
    )
  }

  const recheck = guarded(report, () => {
    rechecking = undefined
    const began = performance.now()
    const before = told
    told = blockersNow()
    note([...told].flatMap(([id, blocker]) => (before.get(id) === blocker ? [] : { table: 'relays', id })))
    pauseMs = Math.max(RECHECK_MS, (performance.now() - began) * PAUSE_PER_MS_SPENT)
  })

  function recheckSoon(): void {
    rechecking ??= setTimeout(recheck, pauseMs).unref()
  }

  function start(): void {
    told = blockersNow()
    engine.news.on('blockers-changed', recheckSoon)
    stops = [
      ledger.onChange(note),
      agents.on(fact => (fact.type === 'status' || fact.type === 'session-changed' ? recheckSoon() : undefined)),
      () => engine.news.off('blockers-changed', recheckSoon),
    ]
  }

  function stop(): void {
    for (const each of stops.splice(0)) each()
    clearImmediate(announcing)
    clearTimeout(rechecking)
    announcing = rechecking = undefined
    pending.clear()
  }

  engine.signal.addEventListener('abort', stop)
  return listener => {
    if (listeners.size === 0 && !engine.signal.aborted) start()
    listeners.add(listener)
    return () => {
      if (listeners.delete(listener) && listeners.size === 0) stop()
    }
  }
}
