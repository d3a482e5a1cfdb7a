import type { Config } from '../../lib/contract/config.ts'
import type { HostServices } from '../agents/dsh/host.ts'
import type { AgentRegistry } from '../core/agent-registry.ts'
import type { Engine } from '../core/engine.ts'
import type { Relays } from '../core/types.ts'
import type { Ledger } from '../ledger/ledger.ts'
import type { Processes } from '../processes/index.ts'
import type { RelayHistory } from './history/types.ts'
import type { ItemKinds } from './inbox/kinds.ts'
import type { Sessions } from './sessions/types.ts'

/** What a feature is given. It plugs in with `engine.use`, and a kind of agent with `agents.add`. */
export type FeatureNeeds = {
  config: Config
  host: HostServices
  ledger: Ledger
  engine: Engine
  agents: AgentRegistry
  sessions: Sessions
  relays: Relays
  history: RelayHistory
  processes: Processes
  itemKinds: ItemKinds
  report(fault: unknown): void
}
