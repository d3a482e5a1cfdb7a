// Puts the parts together: the kinds of agent, the core, the features beside it, and what the doors see.

import type { Config } from '../lib/contract/config.ts'
import type { HiveEvent } from '../lib/contract/events.ts'
import { createStartedAgents, type StartedAgents } from './agents/acp/index.ts'
import { expireTranscripts } from './agents/acp/retention.ts'
import type { Host } from './agents/dsh/host.ts'
import { createOutsideAgents, type OutsideAgents } from './agents/mcp/index.ts'
import { hasUnsentMessages } from './agents/nats/retention.ts'
import type { Hosts, Network } from './agents/nats/types.ts'
import { AgentRegistry } from './core/agent-registry.ts'
import { type Clock, systemClock } from './core/clock.ts'
import { createEngine } from './core/create-engine.ts'
import { createRelays } from './core/index.ts'
import type { Caller, Relays } from './core/types.ts'
import { Absences } from './features/absences/index.ts'
import { createDependencies, type Dependencies } from './features/dependencies/index.ts'
import { isAwaitedByLaterTask } from './features/dependencies/retention.ts'
import { reportFaults } from './features/faults/index.ts'
import { createFiles, type Files } from './features/files/index.ts'
import { watchChanges } from './features/history/changes.ts'
import { createHistory } from './features/history/index.ts'
import type { RelayHistory } from './features/history/types.ts'
import { createInbox } from './features/inbox/index.ts'
import { ItemKinds } from './features/inbox/kinds.ts'
import { createPages } from './features/inbox/pages/index.ts'
import type { Pages } from './features/inbox/pages/types.ts'
import type { Inbox } from './features/inbox/types.ts'
import { createLanding, type Landing } from './features/landing/index.ts'
import { hasUnmergedLanding } from './features/landing/tables.ts'
import { endLeftovers } from './features/leftovers/index.ts'
import { createMoney, type Money } from './features/money/index.ts'
import { createUnpricedWarnings } from './features/money/unpriced.ts'
import type { FeatureNeeds } from './features/needs.ts'
import { createOutages, type Outages } from './features/outages/index.ts'
import { createPlans, type Plans } from './features/plans/index.ts'
import { withPools } from './features/pools/directory.ts'
import { createPools, type Pools } from './features/pools/index.ts'
import { createTemporary, type Temporary } from './features/pools/temporary.ts'
import { createReport, type MakeReport } from './features/report/index.ts'
import { scriptNames } from './features/scripts/index.ts'
import { createSessions } from './features/sessions/index.ts'
import { showParked } from './features/sessions/parked.ts'
import type { Sessions } from './features/sessions/types.ts'
import { createVerify, type Verify } from './features/verify/index.ts'
import { createWorktrees, type Worktrees } from './features/worktrees/index.ts'
import { hasUnmergedWork } from './features/worktrees/retention.ts'
import type { Ledger } from './ledger/ledger.ts'
import { createProcesses, type Processes } from './processes/index.ts'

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
  agents: AgentRegistry
  outsideAgents: OutsideAgents
  startedAgents: StartedAgents
  dependencies: Dependencies
  pools: Pools
  plans: Plans
  temporary: Temporary
  worktrees: Worktrees
  verify: Verify
  landing: Landing
  processes: Processes
  /** Undefined where `nats` is not set. */
  hosts: Hosts | undefined
  /** The session that a command speaks for, from its shell's `DSH_SESSION_ID`. Undefined means the person. */
  callerOfShell(id: string): Caller | undefined
  /** Resolves once all that is stored is on disk. A door awaits it before it acknowledges anything. */
  synced(): Promise<void>
  /** Every change, coalesced. Costs nothing while nobody listens. */
  onEvent(listener: (event: HiveEvent) => void): () => void
  dispose(): Promise<void>
}

type Needs = {
  host: Host
  ledger: Ledger
  config: Config
  network?: Network
  clock?: Clock
  /** Adds further features or kinds of agent, ahead of the built-in ones. */
  extend?(needs: FeatureNeeds): void
  report(fault: unknown): void
}

/** Starts the hive on an open ledger. `report` takes the faults that no caller is there to hear. */
export function createHive({ host, ledger, config, network, clock = systemClock, extend, report }: Needs): Hive {
  const processes = createProcesses(ledger.place?.folder)
  const agents = new AgentRegistry(host)
  if (network) agents.add(network.kind)
  const sessions = createSessions({ host, agents, ledger, config, clock, report })
  const engine = createEngine({
    agents,
    directory: withPools(sessions, ledger),
    ledger,
    config,
    clock,
    report,
  })
  const retention = {
    chainUses: [isAwaitedByLaterTask, hasUnmergedWork, hasUnmergedLanding, hasUnsentMessages],
    expiries: [expireTranscripts],
  }
  const history = createHistory({ ledger, snapshot: engine.snapshot, sessions, config, retention, report })
  const relays = createRelays(engine, history)
  const needs: FeatureNeeds = {
    host,
    agents,
    ledger,
    config,
    report,
    engine,
    sessions,
    history,
    relays,
    processes,
    itemKinds: new ItemKinds(),
  }
  extend?.(needs)
  const money = createMoney(needs)
  const outages = createOutages(needs)
  const files = createFiles(needs)
  // Every kind of agent is added by here, as the features below ask about participants as they start.
  const outsideAgents = createOutsideAgents(needs)
  const startedAgents = createStartedAgents(needs)
  const pages = createPages(needs)
  const temporary = createTemporary(needs)
  const absences = new Absences(needs)
  const worktrees = createWorktrees({ ...needs, absences, temporary })
  // The gate asks its cases in order. Pools come last, so that a task queues only once nothing else stops it.
  const dependencies = createDependencies(needs)
  const verify = createVerify(needs, worktrees.folders)
  const landing = createLanding({ ...needs, worktrees, verify })
  const pools = createPools({ ...needs, temporary, absences, verify })
  endLeftovers(needs)
  showParked(needs)
  reportFaults(needs)
  const unpricedWarnings = createUnpricedWarnings({ config, host, startedAgents })
  const plans = createPlans({ engine, pools, money, verify, landing, unpricedWarnings })
  engine.use(scriptNames)
  const inbox = createInbox(needs)
  const onChange = watchChanges(engine, history)
  const onOwnEvent: Hive['onEvent'] = listener => {
    const stops = [
      onChange(listener),
      sessions.onChange(listener),
      verify.onEvent(listener),
      inbox.onChange(item => listener({ type: 'inbox', item })),
    ]
    return () => {
      for (const stop of stops) stop()
    }
  }
  const hosts = network?.join({ ...needs, files }, onOwnEvent)
  sessions.start()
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
    outsideAgents,
    startedAgents,
    dependencies,
    pools,
    plans,
    temporary,
    worktrees,
    verify,
    landing,
    processes,
    hosts,
    callerOfShell(id) {
      const owner = host.ownerOfShell(id)
      return owner ? { ...owner, callId: null, rootCallId: null } : undefined
    },
    synced: ledger.synced,
    onEvent: hosts?.onEvent ?? onOwnEvent,
    async dispose() {
      await hosts?.dispose()
      inbox.dispose()
      pages.dispose()
      await landing.dispose()
      await verify.dispose()
      await worktrees.dispose()
      await engine.dispose()
      await agents.dispose()
      history.dispose()
      sessions.dispose()
    },
  }
}
