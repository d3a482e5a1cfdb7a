// How a feature that stands beside the core plugs into it. Every member is optional.

import type { Chain, Relay } from '../../lib/contract/relays.ts'
import type { ChainRow } from '../ledger/chains.ts'
import type { Write } from '../ledger/connection.ts'
import type { MailRow } from '../ledger/mail.ts'
import type { RelayRow } from '../ledger/relays.ts'
import type { TurnRow } from '../ledger/turns.ts'
import type { Extras, Listeners } from './events.ts'
import type { Snapshot, Transaction } from './transaction.ts'
import type { TurnEnding } from './transport.ts'
import type { Wait, Work } from './work.ts'

export type Feature = {
  /** What it does when the core has done something. */
  on?: Listeners
  /** A case of the gate. It only reads. Work that it keeps waiting is asked about again when the wait's key is woken. */
  gate?(snapshot: Snapshot, work: Work): Wait | null
  /** A relay was stored, and the gate has not seen it yet. A retry has `retryOf`, and no extras. */
  onRelay?(tx: Transaction, relay: RelayRow, extras: Extras): void
  /** Each write to any table, before its commit. What this writes is followed up in the same commit. */
  onWrite?(tx: Transaction, write: Write): void
  /** A turn of the hive's failed. True where the feature has dealt with it, so that its request does not fail. */
  onFailure?(tx: Transaction, turn: TurnRow, ending: Extract<TurnEnding, { kind: 'failed' }>): boolean
  /** Awaited before mail that is due is worded and offered, and before its session is woken. It may come again. */
  beforeMail?(mail: MailRow): Promise<void>
  /** Awaited before a turn's end or a reply is recorded for an open request. Its worker gets no mail meanwhile. */
  beforeOutcome?(request: RelayRow): Promise<void>
  /** True keeps a temporary session from being archived. Each write to a row with that `sessionId` asks again. */
  keeps?(snapshot: Snapshot, sessionId: string): boolean

  /** Words for a model, below a relay's text or below its outcome in a digest. */
  mailNote?(snapshot: Snapshot, relay: RelayRow): string | undefined
  outcomeNote?(snapshot: Snapshot, relay: RelayRow): string | undefined
  /** Adds its fields to what the API shows. */
  showRelay?(snapshot: Snapshot, row: RelayRow, relay: Relay): void
  showChain?(snapshot: Snapshot, row: ChainRow, chain: Chain): void
}
