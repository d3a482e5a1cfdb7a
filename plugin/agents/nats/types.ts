// What the rest of the plugin sees of this folder. It imports only these types, so nothing here loads without `nats`.

import type { HiveEvent } from '../../../lib/contract/events.ts'
import type { HostList } from '../../../lib/contract/hosts.ts'
import type { RemoteKind } from '../../core/agent-kind.ts'
import type { Files } from '../../features/files/index.ts'
import type { FeatureNeeds } from '../../features/needs.ts'

/** A request to the API, in a form that can travel to another host. */
export type ApiCall = {
  /** The route's name, such as `answerItem`. */
  name: string
  method: string
  /** Below the API's base. */
  path: string
  id: string
  query: Record<string, string>
  headers: Record<string, string>
  json?: unknown
}

export type HostsNeeds = FeatureNeeds & { files: Files }

export type OnEvent = (listener: (event: HiveEvent) => void) => () => void

export type Hosts = {
  list(): HostList
  /** Removes a host that is gone for good, fails the tasks that wait for it, and frees its name. */
  forget(name: string): Promise<void>
  /** The answer of the whole hive. Undefined where this host's own answer is that. */
  answer(call: ApiCall): Promise<Response | undefined>
  /** Takes the function that answers a call from this host's ledger alone. */
  serveWith(serve: (call: ApiCall) => Promise<Response>): void
  /** The changes of every host. */
  onEvent: OnEvent
  dispose(): Promise<void>
}

/** It comes in two steps, because every feature must know the other hosts' sessions, and `join` needs those features. */
export type Network = {
  kind: RemoteKind
  /** `onOwnEvent` gives this host's changes. The first connection is made after the caller has started the engine. */
  join(needs: HostsNeeds, onOwnEvent: OnEvent): Hosts
}
