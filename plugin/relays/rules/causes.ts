// A turn knows its cause: the chain and the relay that it works for.

import { newId } from '../../ledger/ids.ts'
import type { Ledger } from '../../ledger/ledger.ts'
import type { RelayRow } from '../../ledger/relays.ts'
import type { TurnRow } from '../../ledger/turns.ts'
import type { Cause } from '../types.ts'
import { stopTurn } from './ending.ts'
import { spend } from './states.ts'
import type { Step } from './step.ts'

/** A running turn as its log tells it so far. It needs no row until it has something to do with the hive. */
export type LiveTurn = Pick<TurnRow, 'sessionId' | 'number' | 'logPosition' | 'startedAt' | 'personTyped'> & {
  /** It has read a message or heard from the model. */
  entered: boolean
  tokens: number
}

export const relayOf = (ledger: Ledger, cause: Pick<Cause, 'causeId'> | undefined): RelayRow | undefined =>
  cause?.causeId ? ledger.relays.need(cause.causeId) : undefined

export const worksForRequest = (ledger: Ledger, cause: Pick<Cause, 'causeId'> | undefined): boolean =>
  relayOf(ledger, cause)?.expectReply === true

const noCause = (): Pick<TurnRow, 'chainId' | 'causeId' | 'groupId' | 'mailId' | 'afterReply'> => ({
  chainId: null,
  causeId: null,
  groupId: newId('g'),
  mailId: null,
  afterReply: false,
})

export function turnRowOf({ ledger }: Step, { tokens: _, entered: __, ...live }: LiveTurn): TurnRow {
  return ledger.turns.get(live.sessionId) ?? ledger.turns.add({ ...live, ...noCause(), aborted: false })
}

/** What a person does in a turn from here on is their own affair. */
export function detach({ ledger }: Step, turn: TurnRow): void {
  ledger.turns.update(turn, noCause())
}

/** A turn takes a request if it has none, and any other cause only if nothing else began it. */
export function offerCause(
  step: Step,
  turn: TurnRow,
  cause: Cause & Partial<Pick<TurnRow, 'mailId' | 'groupId' | 'startedAt'>>,
): void {
  const { ledger } = step
  const relay = relayOf(ledger, cause)
  if (relay) step.stale.requests.add(relay.id)
  const isFree = turn.chainId === null && turn.mailId === null && !turn.personTyped
  const takesRequest = relay?.expectReply === true && !relay.voided && !worksForRequest(ledger, turn)
  if (!isFree && !takesRequest) return
  ledger.turns.update(turn, { ...noCause(), ...cause, afterReply: relay?.state === 'replied' })
  spend(step, cause, 1, 0)
  if (relay?.voided) stopTurn(step, turn)
}
