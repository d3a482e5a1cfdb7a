// The one answer to "may this run?", and the holds by which it asks a person.

import type { Blocker } from '../../../lib/contract/blocker.ts'
import type { HoldReason } from '../../../lib/contract/vocabulary.ts'
import { USER } from '../../../lib/contract/vocabulary.ts'
import type { ChainRow } from '../../ledger/chains.ts'
import type { RelayRow } from '../../ledger/relays.ts'
import type { Purpose } from '../../ledger/turns.ts'
import { type NewHold, raiseHold } from '../holds.ts'
import type { Snapshot, Transaction } from '../transaction.ts'

/** A piece of work that `sessionId` would do, at one of the three points where the gate is asked. */
export type Work = Purpose & { sessionId: string } & (
    | { stage: 'admit'; relay: RelayRow } // before a relay gets its place in its target's mail
    | { stage: 'offer' } // before mail goes to the transport
    | { stage: 'step'; personTyped: boolean; beginsRound?: boolean } // before a model step of a turn or subagent that works for a chain
  )

/** Work waits for a blocker that lifts by itself, or for a hold that a person answers. */
export type Wait = ({ blocker: Blocker } | { hold: NewHold } | { holdId: string }) & {
  /** The session's mail of other chains would wait too, so there is no need to ask about it. */
  everyChain?: boolean
}

export const QUOTA_HOLD = 'quota'
export const stoppedHoldOf = (sessionId: string): string => `stopped:${sessionId}`
export const allowanceHoldOf = (chainId: string): string => `allowance:${chainId}`

export const HOLD_TITLES = {
  hops: 'A chain reached its hop limit',
  relays: 'A chain reached its relay limit',
  tokens: 'A chain reached its token limit',
  workspace: 'Send to another workspace?',
  permissions: 'Send to a session with wider permissions?',
  quota: "The model's quota or key failed, so dispatch is paused",
  stopped: 'A task was stopped in DSH',
} satisfies Partial<Record<HoldReason, string>>

/** Null where the work may run. It only reads, so that a blocker can be shown by asking the same question. */
export function gate(snapshot: Snapshot, work: Work): Wait | null {
  const wait = pauseCase(snapshot, work) ?? allowanceCase(snapshot, work) ?? crossingCase(work)
  if (wait) return wait
  for (const feature of snapshot.features) {
    const added = feature.gate?.(snapshot, work)
    if (added) return added
  }
  return null
}

/** Asks the gate for work that is about to happen, and raises the hold that it calls for. */
export function enforce(tx: Transaction, work: Work): Exclude<Wait, { hold: NewHold }> | null {
  const wait = gate(tx, work)
  for (const feature of tx.features) feature.onVerdict?.(tx, work, wait)
  return wait && 'hold' in wait ? { holdId: raiseHold(tx, wait.hold), everyChain: wait.everyChain } : wait
}

/** The hold that pauses all of a session's work: a person stopped it, or the model's quota is spent. */
export const pauseOf = ({ ledger }: Pick<Snapshot, 'ledger'>, sessionId: string): string | undefined =>
  (ledger.inbox.askByKey(stoppedHoldOf(sessionId)) ?? ledger.inbox.askByKey(QUOTA_HOLD))?.id

function pauseCase(snapshot: Snapshot, work: Work): Wait | null {
  if (work.stage === 'admit' || (work.stage === 'step' && work.personTyped)) return null
  const holdId = pauseOf(snapshot, work.sessionId)
  return holdId ? { holdId, everyChain: true } : null
}

/** A stopped chain is exempt, so that its first sender can still be told of the stop. */
export const isOutOfTokens = (chain: ChainRow): boolean => chain.tokens >= chain.maxTokens && !chain.stopped

function allowanceCase({ ledger }: Snapshot, work: Work): Wait | null {
  if (!work.chainId) return null
  // A goal's further rounds would only pile relays up behind the hold.
  const open = work.stage === 'step' && work.beginsRound && ledger.inbox.askByKey(allowanceHoldOf(work.chainId))
  if (open) return { holdId: open.id }
  const { hop = 0, ordinal = 0, sender = USER } = work.stage === 'admit' ? work.relay : {}
  const hold = pastAllowance(
    ledger.chains.need(work.chainId),
    { hop, ordinal },
    sender === USER ? work.sessionId : sender,
  )
  return hold && { hold }
}

/** The chain's hold, where it is out of tokens or a relay at this place would pass its allowance. */
export function pastAllowance(
  chain: ChainRow,
  place: Pick<RelayRow, 'hop' | 'ordinal'>,
  sessionId: string,
): NewHold | null {
  const hold = (reason: 'hops' | 'relays' | 'tokens', limit: number): NewHold => ({
    key: allowanceHoldOf(chain.id),
    title: HOLD_TITLES[reason],
    sessionId,
    chainId: chain.id,
    excerpt: chain.label,
    detail: { reason, limit, ...(reason === 'tokens' && { used: chain.tokens }) },
  })
  if (place.hop > chain.maxHops) return hold('hops', chain.maxHops)
  if (place.ordinal > chain.maxRelays) return hold('relays', chain.maxRelays)
  return isOutOfTokens(chain) ? hold('tokens', chain.maxTokens) : null
}

/** One turn's sends form a group. It has a batch for each way of gathering them, and one hold for each boundary. */
export const batchInGroup = (groupId: string, name: string): string => `${groupId}/${name}`
const groupOfBatch = (batchId: string): string => batchId.split('/', 1)[0] as string

function crossingCase(work: Work): Wait | null {
  if (work.stage !== 'admit') return null
  const { crossings, batchId, sender, chainId, label } = work.relay
  const [crossing] = crossings
  if (!crossing) return null
  const { kind, source } = crossing
  const detail = { reason: kind, ...(kind === 'workspace' && { fromCwd: source }) }
  const key = `${kind}:${groupOfBatch(batchId)}`
  return { hold: { key, title: HOLD_TITLES[kind], sessionId: sender, chainId, excerpt: label, detail } }
}

/** Keeps a hold's figure true, and withdraws the hold once it keeps nothing back. */
export function reviewHold({ ledger, now }: Transaction, holdId: string): void {
  const hold = ledger.inbox.get(holdId)
  if (hold?.kind !== 'hold' || hold.closedAt !== null) return
  const chain = hold.chainId && hold.key === allowanceHoldOf(hold.chainId) ? ledger.chains.need(hold.chainId) : null
  const holdsRelays = ledger.relays.countHeldBy(holdId) > 0
  const forTokens = chain && pastAllowance(chain, { hop: 0, ordinal: 0 }, hold.sessionId)
  // A chain has one hold for all its limits. One that was raised for hops or relays may be left with only the tokens.
  if (forTokens && (hold.detail.reason === 'tokens' || !holdsRelays) && hold.detail.used !== chain.tokens) {
    ledger.inbox.update(hold, { title: forTokens.title, detail: forTokens.detail })
  }
  if (holdsRelays || (forTokens && chain.endedAt === null)) ledger.inbox.announce(hold)
  else ledger.inbox.close(hold, 'withdrawn', now)
}
