import type { Config } from '../../../lib/contract/config.ts'
import type { HostServices } from '../../agents/dsh/host.ts'
import type { AgentRegistry } from '../../core/agent-registry.ts'
import type { Engine } from '../../core/engine.ts'
import type { Relays } from '../../core/types.ts'
import type { Ledger } from '../../ledger/ledger.ts'
import type { Sessions } from '../sessions/types.ts'
import type { ItemKinds } from './kinds.ts'

export type InboxNeeds = {
  host: HostServices
  agents: AgentRegistry
  ledger: Ledger
  sessions: Sessions
  relays: Relays
  engine: Engine
  itemKinds: ItemKinds
  config: Config
  report(fault: unknown): void
}
