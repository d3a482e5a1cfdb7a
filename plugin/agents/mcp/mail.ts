// A letter as `next_mail` gives it.

import type { Letter } from '../../core/agent-messages.ts'
import { isOpenRequest, relayAt, type Snapshot, wordRelay } from '../../core/public.ts'

export type AgentMail = {
  id: string
  /** Only a `request` takes a reply. An `update` is a page's answer, or news of a cancel. */
  kind: 'request' | 'notice' | 'digest' | 'update'
  /** The relay that it is, or else the open request that it belongs to. */
  relayId?: string
  text: string
}

const AGAIN = '[Session Hive] You still owe the reply to this request, so here it is again.'

export function mailOf(snapshot: Snapshot, { id, text, card }: Letter): AgentMail {
  const relay = relayAt(snapshot.ledger, card.kind === 'digest' ? card.forRelayId : card.relayIds[0])
  const request = isOpenRequest(relay) ? relay : undefined
  if (card.kind === 'relay') return { id, kind: request ? 'request' : 'notice', relayId: id, text }
  // The first response may have been lost, or the client begun anew, so a reminder holds the whole request.
  if (card.kind === 'resume' && request) {
    return { id: request.id, kind: 'request', relayId: request.id, text: `${AGAIN}\n${wordRelay(snapshot, request)}` }
  }
  const kind = card.kind === 'digest' ? 'digest' : 'update'
  if (!request) return { id, kind, text }
  return { id, kind, relayId: request.id, text: `${text}\n\nYou still owe the reply to request ${request.id}.` }
}
