import type { Broker } from './broker.ts'
import type { RemoteSessions } from './kind.ts'
import type { Presence } from './presence.ts'
import type { HostsNeeds } from './types.ts'

/** What the parts of this folder share. `self` is this host's name. */
export type Context = HostsNeeds & { self: string; broker: Broker; presence: Presence; remote: RemoteSessions }
