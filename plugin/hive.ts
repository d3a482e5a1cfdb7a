import type { Config } from '../lib/contract/config.ts'
import type { HiveEvent } from '../lib/contract/events.ts'
import type { Host } from './host/host.ts'
import { createInbox } from './inbox/index.ts'
import { createPages } from './inbox/pages/index.ts'
import type { Pages } from './inbox/pages/types.ts'
import type { Inbox } from './inbox/types.ts'
import type { Change } from './ledger/connection.ts'
import type { Ledger } from './ledger/ledger.ts'
import { createHistory } from './relays/history/index.ts'
import { createRelays } from './relays/index.ts'
import type { RelayHistory, Relays } from './relays/types.ts'
import { createSessions } from './sessions/index.ts'
import type { Sessions } from './sessions/types.ts'

/** The running parts, as the doors see them. */
export type Hive = {
  sessions: Sessions
  relays: Relays
  history: RelayHistory
  inbox: Inbox
  pages: Pages
  /** Every change, coalesced. Costs nothing while nobody listens. */
  onEvent(listener: (event: HiveEvent) => void): () => void
  dispose(): Promise<void>
}

type Needs = { host: Host; ledger: Ledger; config: Config; report(fault: unknown): void }

/** Starts the hive on an open ledger. `report` takes the faults that no caller is there to hear. */
export function createHive({ host, ledger, config, report }: Needs): Hive {
  const sessions = createSessions({ host, ledger, report })
  const history = createHistory({ ledger, sessions, config, report })
  const relays = createRelays({ host, ledger, sessions, history, config, report })
  const pages = createPages({ host, ledger, sessions, relays, config, report })
  const inbox = createInbox({ host, ledger, sessions, relays, pages, config, report })
  relays.start()

  const eventOf = ({ table, id }: Change): HiveEvent | undefined => {
    if (table === 'grants') return { type: 'grants' }
    if (table === 'relays' && ledger.relays.get(id)) return { type: 'relay', relay: history.relay(id, { brief: true }) }
    if (table === 'chains' && ledger.chains.get(id)) return { type: 'chain', chain: history.chain(id) }
    return undefined
  }

  function onLedgerEvent(listener: (event: HiveEvent) => void): () => void {
    const pending = new Map<string, Change>()
    let scheduled: NodeJS.Immediate | undefined
    const announce = (): void => {
      const changes = [...pending.values()]
      pending.clear()
      scheduled = undefined
      try {
        for (const event of changes.map(eventOf)) if (event) listener(event)
      } catch (fault) {
        report(fault)
      }
    }
    const stop = ledger.onChange(changes => {
      for (const change of changes) pending.set(`${change.table}:${change.id}`, change)
      scheduled ??= setImmediate(announce)
    })
    return () => {
      stop()
      clearImmediate(scheduled)
    }
  }

  return {
    sessions,
    relays,
    history,
    inbox,
    pages,
    onEvent(listener) {
      const stops = [
        onLedgerEvent(listener),
        sessions.onChange(listener),
        inbox.onChange(item => listener({ type: 'inbox', item })),
      ]
      return () => {
        for (const stop of stops) stop()
      }
    },
    async dispose() {
      inbox.dispose()
      pages.dispose()
      await relays.dispose()
      history.dispose()
      sessions.dispose()
    },
  }
}
