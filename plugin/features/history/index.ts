import type { Config } from '../../../lib/contract/config.ts'
import { HiveError } from '../../../lib/contract/errors.ts'
import type { Chain, Graph, Relay } from '../../../lib/contract/relays.ts'
import { clip } from '../../../lib/contract/text.ts'
import type { Snapshot } from '../../core/transaction.ts'
import { withCopyOf } from '../../ledger/backup.ts'
import type { Ledger } from '../../ledger/ledger.ts'
import type { RetentionRules } from '../../ledger/retention.ts'
import type { Sessions } from '../sessions/types.ts'
import { graphOf } from './graph.ts'
import { listChains, listFailures, listRelays } from './lists.ts'
import { chainAsMarkdown } from './markdown.ts'
import { defineFold, openAndRecentRelays } from './queries.ts'
import { textHeads } from './relay-index.ts'
import type { RelayHistory } from './types.ts'
import { DAY_MS, startUpkeep } from './upkeep.ts'
import { chainView, graphRelayView, relayView } from './views.ts'

/** Besides all that is open, the graph shows this many of the newest relays, unless they ended over a day ago. */
const RECENT_RELAYS = 300

const NO_RULES: RetentionRules = { chainUses: [], expiries: [] }

type Needs = {
  ledger: Ledger
  snapshot(): Snapshot
  sessions: Pick<Sessions, 'get' | 'titleOf'>
  config: Pick<Config, 'retentionDays' | 'currency'>
  retention?: RetentionRules
  report(fault: unknown): void
}

export function createHistory({
  ledger,
  snapshot,
  sessions,
  config,
  retention = NO_RULES,
  report,
}: Needs): RelayHistory {
  defineFold(ledger)

  function notFound(kind: 'relay' | 'chain', id: string): never {
    const removed = config.retentionDays ? ` Ended chains are removed after ${config.retentionDays} days.` : ''
    const message = `No ${kind} has the id ${JSON.stringify(clip(id, 80))}. Check it against the list of ${kind}s.`
    throw new HiveError('NOT_FOUND', message + removed)
  }

  function relay(id: string, { brief = false } = {}): Relay {
    const row = ledger.relays.get(id) ?? notFound('relay', id)
    return relayView(snapshot(), row, brief ? textHeads(ledger, row) : ledger.relays.texts(row), brief)
  }

  function chain(id: string): Chain {
    return chainView(snapshot(), ledger.chains.get(id) ?? notFound('chain', id))
  }

  function graph(chainId?: string): Graph {
    const relays = chainId
      ? ledger.relays.inChain(chain(chainId).id)
      : openAndRecentRelays(ledger, RECENT_RELAYS, Date.now() - DAY_MS)
    const seen = snapshot()
    return graphOf(
      relays.map(row => graphRelayView(seen, row)),
      sessions,
    )
  }

  function exportChain(id: string, format: 'markdown' | 'json'): string {
    const summary = chain(id)
    const relays = ledger.relays.inChain(id).map(row => relayView(snapshot(), row, ledger.relays.texts(row), false))
    if (format === 'markdown') return chainAsMarkdown(summary, relays, config.currency)
    return `${JSON.stringify({ chain: summary, relays }, null, 2)}\n`
  }

  return {
    relay,
    latestOf: id => relay(ledger.relays.lastOfTask(ledger.relays.get(id) ?? notFound('relay', id)).id),
    relays: query => listRelays(snapshot(), query),
    failures: page => listFailures(snapshot(), page),
    chain,
    chains: query => listChains(snapshot(), query),
    graph,
    exportChain,
    backup: use => withCopyOf(ledger, use),
    dispose: startUpkeep(ledger, config.retentionDays, retention, report),
  }
}
