// A limit on how many turns run at once. Slots are kept in memory: a restart ends every turn that held one.

import type { Blocker } from '../../../lib/contract/blocker.ts'
import { promptOf } from '../../core/blocker.ts'
import type { Engine } from '../../core/engine.ts'
import type { Wait, Work } from '../../core/rules/gate.ts'
import type { Snapshot } from '../../core/transaction.ts'
import type { Write } from '../../ledger/connection.ts'

/** Turns with the same `key` share `size` slots. */
export type Limit = { key: string; size: number; blocker: Blocker }

type Claim = { key: string; chainId: string; relayId: string; stage: Work['stage'] }

/** A turn that waits for a person or in a blocking call is not running. Nor is one that has ended. */
function isRunning(snapshot: Snapshot, sessionId: string): boolean {
  const { inbox, mail, relays, turns } = snapshot.ledger
  if (relays.waitedOnBy(sessionId).length > 0 || promptOf(snapshot, sessionId)) return false
  if (inbox.asks().some(ask => ask.sessionId === sessionId && snapshot.isCallRunning(sessionId, ask.callId)))
    return false
  return Boolean(turns.get(sessionId)?.relayId) || mail.inState(sessionId, 'offered').some(({ relayId }) => relayId)
}

/** Whether the gate will be asked about this claim again. One that will not must keep nobody else waiting. */
function stillWaits({ ledger, transport }: Snapshot, sessionId: string, { stage, relayId }: Claim): boolean {
  if (stage === 'step') return ledger.turns.get(sessionId)?.relayId === relayId
  return transport.status(sessionId) !== 'running' && ledger.mail.unreadFor(relayId) !== undefined
}

/** Adds a case to the gate. `limitOf` gives the limit on the turns that work for a relay, if there is one. */
export function limitTurns(engine: Engine, limitOf: (snapshot: Snapshot, relayId: string) => Limit | undefined): void {
  const { ledger, transport } = engine
  /** By session. The waiting ones are in the order in which they came. */
  const holders = new Map<string, Claim>()
  const waiting = new Map<string, Claim>()
  /** Each chain's place in line. It goes to the back whenever it gets a slot. */
  const places = new Map<string, number>()
  const refusals = new WeakSet<Wait>()
  let lastPlace = 0

  const placeOf = (chainId: string): number => places.get(chainId) ?? Number.POSITIVE_INFINITY

  function limitOn(
    snapshot: Snapshot,
    { stage, sessionId, chainId, relayId }: Work,
  ): (Limit & { claim: Claim }) | undefined {
    if (stage === 'admit' || !chainId || !relayId) return undefined
    // A subagent that has outlived its turn is not a turn.
    if (stage === 'step' && ledger.turns.get(sessionId)?.relayId !== relayId) return undefined
    const limit = limitOf(snapshot, relayId)
    return limit && { ...limit, claim: { key: limit.key, chainId, relayId, stage } }
  }

  function hasRoom(snapshot: Snapshot, sessionId: string, size: number, { key, chainId }: Claim): boolean {
    let free = size
    for (const holder of holders.values()) if (holder.key === key) free--
    let cameEarlier = true
    for (const [id, other] of waiting) {
      if (free <= 0) break
      if (id === sessionId) cameEarlier = false
      const isAhead = other.chainId === chainId ? cameEarlier : placeOf(other.chainId) < placeOf(chainId)
      if (other.key === key && id !== sessionId && isAhead && stillWaits(snapshot, id, other)) free--
    }
    return free > 0
  }

  function take(sessionId: string, claim: Claim): void {
    // Mail passes the gate once more, just before it is offered. It keeps its place until then.
    if (!isRunning(engine.snapshot(), sessionId)) return
    if (!holders.has(sessionId)) places.set(claim.chainId, ++lastPlace)
    holders.set(sessionId, claim)
    leaveLine(sessionId)
  }

  function leaveLine(sessionId: string): void {
    if (waiting.delete(sessionId)) engine.recheck()
  }

  function review(sessionId: string): void {
    const snapshot = engine.snapshot()
    const claim = waiting.get(sessionId)
    if (claim && !stillWaits(snapshot, sessionId, claim)) leaveLine(sessionId)
    if (holders.has(sessionId) && !isRunning(snapshot, sessionId)) holders.delete(sessionId)
  }

  function sessionOf(write: Write): string | undefined {
    if (ledger.relays.owns(write)) return write.row.delivery.kind === 'blocking' ? write.row.sender : undefined
    const isAboutOne = ledger.turns.owns(write) || ledger.mail.owns(write) || ledger.inbox.owns(write)
    return isAboutOne ? write.row.sessionId : undefined
  }

  engine.use({
    gate(snapshot, work) {
      if (holders.has(work.sessionId) || (work.stage === 'step' && work.personTyped)) return null
      const limit = limitOn(snapshot, work)
      if (!limit || hasRoom(snapshot, work.sessionId, limit.size, limit.claim)) return null
      const wait = { blocker: limit.blocker, everyChain: true }
      refusals.add(wait)
      return wait
    },

    onVerdict(tx, work, wait) {
      const { sessionId } = work
      const claim = limitOn(tx, work)?.claim
      if (!claim) return
      ledger.afterCommit(() => {
        if (!wait) take(sessionId, claim)
        else if (refusals.has(wait)) {
          waiting.set(sessionId, claim)
          if (!places.has(claim.chainId)) places.set(claim.chainId, ++lastPlace)
        } else {
          leaveLine(sessionId)
          if (work.stage === 'step' && holders.delete(sessionId)) engine.recheck()
        }
      })
    },

    onWrite(_tx, write) {
      if (ledger.chains.owns(write) && write.row.endedAt !== null) places.delete(write.row.id)
      const sessionId = sessionOf(write)
      if (sessionId && (holders.has(sessionId) || waiting.has(sessionId))) ledger.afterCommit(() => review(sessionId))
    },
  })

  const stop = transport.on(({ type, sessionId }) => {
    if (type === 'status' && waiting.has(sessionId)) review(sessionId)
  })
  engine.signal.addEventListener('abort', stop)
}
