// The open inbox items that keep a session or a request waiting.

import type { Ask } from '../ledger/inbox.ts'
import type { RelayRow } from '../ledger/relays.ts'
import type { Snapshot } from './transaction.ts'

/** An approval or a question that holds the session's turn. */
export const promptOf = ({ ledger }: Snapshot, sessionId: string): Ask | undefined =>
  ledger.inbox.asksWith('sessionId', sessionId).find(ask => ask.kind === 'approval' || ask.kind === 'question')

export const openPageOf = ({ ledger }: Snapshot, request: Pick<RelayRow, 'id'>): Ask | undefined =>
  ledger.inbox.asksWith('relayId', request.id).find(ask => ask.kind === 'page')
