// Puts the parts together: the transports, the core, the features beside it, and what the doors see.

import type { Config } from '../lib/contract/config.ts'
import type { HiveEvent } from '../lib/contract/events.ts'
import { isAgentId } from '../lib/contract/vocabulary.ts'
import { createEngine, type Engine } from './core/engine.ts'
import { createRelays } from './core/index.ts'
import { joinTransports } from './core/transports.ts'
import type { Caller, Relays } from './core/types.ts'
import { createDependencies, type Dependencies } from './dependencies/index.ts'
import { createFiles, type Files } from './files/index.ts'
import { watchChanges } from './history/changes.ts'
import { createHistory } from './history/index.ts'
import type { RelayHistory } from './history/types.ts'
import type { Host } from './host/host.ts'
import { transportOf } from './host/index.ts'
import { createInbox } from './inbox/index.ts'
import { createPages } from './inbox/pages/index.ts'
import type { Pages } from './inbox/pages/types.ts'
import type { Inbox } from './inbox/types.ts'
import type { Ledger } from './ledger/ledger.ts'
import { withAgents } from './mcp/host.ts'
import { type Agents, createAgents } from './mcp/index.ts'
import { createAgentTransport } from './mcp/transport.ts'
import { createMoney, type Money } from './money/index.ts'
import type { Hosts, Network } from './nats/types.ts'
import { createOutages, type Outages } from './outages/index.ts'
import { createPlans, type Plans } from './plans/index.ts'
import { withPools } from './pools/directory.ts'
import { createPools, type Pools } from './pools/index.ts'
import { createTemporary, type Temporary } from './pools/temporary.ts'
import { createReport, type MakeReport } from './report/index.ts'
import { scriptNames } from './scripts/index.ts'
import { createSessions } from './sessions/index.ts'
import { showParked } from './sessions/parked.ts'
import type { Sessions } from './sessions/types.ts'
import { createSlots } from './slots/index.ts'
import { createWorktrees, type Worktrees } from './worktrees/index.ts'

/** The running parts, as the doors see them. */
export type Hive = {
  config: Config
  sessions: Sessions
  relays: Relays
  history: RelayHistory
  inbox: Inbox
  pages: Pages
  money: Money
  outages: Outages
  morningReport: MakeReport
  files: Files
  agents: Agents
  dependencies: Dependencies
  pools: Pools
  plans: Plans
  temporary: Temporary
  worktrees: Worktrees
  /** Undefined where `nats` is not set. */
  hosts: Hosts | undefined
  /** The session that a command speaks for, from its shell's `DSH_SESSION_ID`. Undefined means the person. */
  callerOfShell(id: string): Caller | undefined
  /** Every change, coalesced. Costs nothing while nobody listens. */
  onEvent(listener: (event: HiveEvent) => void): () => void
  dispose(): Promise<void>
}

/** What a feature is given. It plugs in with `engine.use`. */
export type FeatureNeeds = Pick<Hive, 'config' | 'sessions' | 'relays' | 'history'> & {
  host: Host
  ledger: Ledger
  engine: Engine
  report(fault: unknown): void
}

type Needs = { host: Host; ledger: Ledger; config: Config; network?: Network; report(fault: unknown): void }

/** Starts the hive on an open ledger. `report` takes the faults that no caller is there to hear. */
export function createHive({ host: dsh, ledger, config, network, report }: Needs): Hive {
  const mcp = createAgentTransport(ledger)
  const host = withAgents({ dsh, transport: mcp, ledger, revoke: id => agents.revoke(id) })
  const routes = [...(network ? [network] : []), { carries: isAgentId, transport: mcp }]
  const transport = joinTransports(transportOf(dsh), routes)
  const sessions = createSessions({ host, transport, ledger, config, report })
  const engine = createEngine({ transport, directory: withPools(sessions, ledger), ledger, config, report })
  const history = createHistory({ ledger, view: engine.view, sessions, config, report })
  const relays = createRelays(engine, history)
  const needs: FeatureNeeds = { host, ledger, config, report, engine, sessions, history, relays }
  const money = createMoney(needs)
  const outages = createOutages(needs)
  const files = createFiles(needs)
  const agents = createAgents(needs, mcp)
  const pages = createPages(needs)
  const worktrees = createWorktrees(needs)
  const inbox = createInbox({ ...needs, pages, answerReview: worktrees.answer })
  // The gate asks its cases in order. These come last, so that work waits for room only once nothing else stops it.
  const dependencies = createDependencies(needs)
  const temporary = createTemporary(needs)
  const pools = createPools({ ...needs, temporary })
  createSlots(needs)
  showParked(needs)
  const plans = createPlans({ engine, pools, money })
  engine.use(scriptNames)
  const onChange = watchChanges(engine, history)
  const onOwnEvent: Hive['onEvent'] = listener => {
    const stops = [
      onChange(listener),
      sessions.onChange(listener),
      inbox.onChange(item => listener({ type: 'inbox', item })),
    ]
    return () => {
      for (const stop of stops) stop()
    }
  }
  const hosts = network?.join({ ...needs, files }, onOwnEvent)
  engine.start()
  agents.start()

  return {
    config,
    sessions,
    relays,
    history,
    inbox,
    pages,
    money,
    outages,
    morningReport: createReport({ ...needs, inbox, money, outages }),
    files,
    agents,
    dependencies,
    pools,
    plans,
    temporary,
    worktrees,
    hosts,
    callerOfShell(id) {
      const owner = host.ownerOfShell(id)
      return owner ? { ...owner, callId: null, rootCallId: null } : undefined
    },
    onEvent: hosts?.onEvent ?? onOwnEvent,
    async dispose() {
      await hosts?.dispose()
      inbox.dispose()
      pages.dispose()
      await worktrees.dispose()
      await engine.dispose()
      history.dispose()
      sessions.dispose()
    },
  }
}
