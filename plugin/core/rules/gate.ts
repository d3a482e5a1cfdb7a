// The one answer to "may this run?", and the holds by which it asks a person.

import { allowanceUsedBy } from '../../../lib/contract/costs.ts'
import type { HoldReason } from '../../../lib/contract/vocabulary.ts'
import { USER } from '../../../lib/contract/vocabulary.ts'
import type { ChainRow } from '../../ledger/chains.ts'
import type { NewHold } from '../../ledger/inbox.ts'
import type { RelayRow } from '../../ledger/relays.ts'
import { faultHoldKeyOf, faultHoldOf, isStorageFault } from '../faults.ts'
import { raiseHold } from '../holds.ts'
import { itemKey, sessionKey } from '../scheduler/keys.ts'
import type { EnforcedWait, Snapshot, Transaction, Wait } from '../transaction.ts'
import type { Work } from '../work.ts'

export const stoppedHoldOf = (sessionId: string): string => `stopped:${sessionId}`
export const allowanceHoldOf = (chainId: string): string => `allowance:${chainId}`

export const HOLD_TITLES = {
  hops: 'A chain reached its hop limit',
  relays: 'A chain reached its relay limit',
  tokens: 'A chain reached its token limit',
  workspace: 'Send to another workspace?',
  permissions: 'Send to a session with wider permissions?',
  stopped: 'A task was stopped in DSH',
} satisfies Partial<Record<HoldReason, string>>

/** Slots come last, so that work waits for room only once nothing else stops it. */
function firstWait(snapshot: Snapshot, work: Work): Wait | null {
  const wait =
    pauseCase(snapshot, work) ?? faultCase(snapshot, work) ?? allowanceCase(snapshot, work) ?? crossingCase(work)
  if (wait) return wait
  for (const feature of snapshot.features) {
    const added = feature.gate?.(snapshot, work)
    if (added) return added
  }
  return snapshot.slots.waitFor(snapshot, work)
}

/**
 * Null where the work may run. It only reads, so that a blocker can be shown by asking the same question.
 * It fails closed: where one of its cases throws, the work waits for a person.
 */
export function gate(snapshot: Snapshot, work: Work): (Wait & { fault?: unknown }) | null {
  try {
    return firstWait(snapshot, work)
  } catch (fault) {
    if (isStorageFault(fault)) throw fault
    return { hold: faultHoldOf(work, fault), fault }
  }
}

/** Raises the hold that a wait calls for, and names the key that ends the wait. */
export function raiseHoldOf(
  tx: Transaction,
  { sessionId }: Pick<Work, 'sessionId'>,
  wait: Wait & { fault?: unknown },
): EnforcedWait {
  if ('blocker' in wait) return { ...wait, wakeOn: wait.wakeOn ?? sessionKey(sessionId) }
  if ('fault' in wait) tx.emit({ type: 'log', fault: wait.fault })
  const holdId = 'hold' in wait ? raiseHold(tx, wait.hold) : wait.holdId
  return { holdId, wakeOn: wait.wakeOn ?? itemKey(holdId), everyChain: wait.everyChain, oneTask: wait.oneTask }
}

/** Asks the gate for work that is about to happen. Work that must wait is parked with the scheduler. */
export function enforce(tx: Transaction, work: Work): EnforcedWait | null {
  const answer = gate(tx, work)
  const wait = answer && raiseHoldOf(tx, work, answer)
  tx.emit(wait ? { type: 'park', work, wait } : { type: 'passed', work })
  return wait
}

function faultCase({ ledger }: Snapshot, work: Work): Wait | null {
  const hold = ledger.inbox.askByKey(faultHoldKeyOf(work))
  return hold ? { holdId: hold.id } : null
}

/** The hold that pauses all of a session's work, because a person stopped it. */
export const pauseOf = ({ ledger }: Pick<Snapshot, 'ledger'>, sessionId: string): string | undefined =>
  ledger.inbox.askByKey(stoppedHoldOf(sessionId))?.id

function pauseCase(snapshot: Snapshot, work: Work): Wait | null {
  if (work.stage === 'admit' || (work.stage === 'step' && work.personTyped)) return null
  const holdId = pauseOf(snapshot, work.sessionId)
  return holdId ? { holdId, everyChain: true } : null
}

/** A stopped chain is exempt, so that its first sender can still be told of the stop. */
export const isOutOfTokens = (chain: ChainRow): boolean => allowanceUsedBy(chain) >= chain.maxTokens && !chain.stopped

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
    detail: { reason, limit, ...(reason === 'tokens' && { used: allowanceUsedBy(chain) }) },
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
  // A feature that raises a hold for one task's tokens also reviews it.
  if (hold.detail.reason === 'tokens' && hold.relayId) return
  if (hold.detail.reason === 'fault') {
    const isSpent = hold.relayId
      ? ledger.relays.countHeldBy(holdId) === 0
      : hold.chainId && !ledger.chains.anyRunning(hold.chainId)
    if (isSpent) ledger.inbox.close(hold, 'withdrawn', now)
    return
  }
  const chain = hold.chainId && hold.key === allowanceHoldOf(hold.chainId) ? ledger.chains.need(hold.chainId) : null
  const holdsRelays = ledger.relays.countHeldBy(holdId) > 0
  const forTokens = chain && pastAllowance(chain, { hop: 0, ordinal: 0 }, hold.sessionId)
  // A chain has one hold for all its limits. One that was raised for hops or relays may be left with only the tokens.
  if (forTokens && (hold.detail.reason === 'tokens' || !holdsRelays) && hold.detail.used !== allowanceUsedBy(chain)) {
    ledger.inbox.update(hold, { title: forTokens.title, detail: forTokens.detail })
  }
  if (holdsRelays || (forTokens && chain.endedAt === null)) ledger.inbox.announce(hold)
  else ledger.inbox.close(hold, 'withdrawn', now)
}
