// Limits on how many turns run at once: `maxRunning`, and whatever features add. Slots are kept in memory, and a start
// gives them back to the turns that still run.

import type { Blocker } from '../../../lib/contract/blocker.ts'
import { promptOf } from '../asks.ts'
import type { Snapshot, Wait } from '../transaction.ts'
import type { Work } from '../work.ts'
import type { ClaimResult, Scheduler } from './index.ts'

/** Turns with the same `key` share `size` slots. */
export type Limit = { key: string; size: number; blocker: Blocker }

/** The limit on the turns that work for a relay, if there is one. */
export type LimitOf = (snapshot: Snapshot, relayId: string) => Limit | undefined

type Needs = {
  scheduler: Scheduler
  snapshot(): Snapshot
  /** Whether the session's own turn has a step parked. */
  isParked(sessionId: string): boolean
}

type Holder = {
  limits: Limit[]
  /** True until the dispatch that was given the slot is over. Before that, no row shows that the slot is in use. */
  reserved: boolean
  /** True from a start until the turn's next step. The turn may have been waiting for a slot, not holding one. */
  inherited: boolean
}

export const slotKey = (limitKey: string): string => `slot:${limitKey}`

/** A turn that waits for a person or in a blocking call is not running. Nor is one that has ended. */
function isRunning(snapshot: Snapshot, sessionId: string): boolean {
  const { inbox, mail, relays, turns } = snapshot.ledger
  // An agent whose steps the hive does not see may have died in its turn, and would keep its slot for good.
  if (snapshot.silenceOf(sessionId) && !snapshot.agents.capabilitiesOf(sessionId).parksBetweenSteps) return false
  if (relays.waitedOnBy(sessionId).length > 0 || promptOf(snapshot, sessionId)) return false
  if (inbox.asksWith('sessionId', sessionId).some(ask => snapshot.isCallRunning(sessionId, ask.callId))) return false
  return Boolean(turns.get(sessionId)?.relayId) || mail.inState(sessionId, 'offered').some(({ relayId }) => relayId)
}

export class Slots {
  readonly #needs: Needs
  readonly #sources: LimitOf[] = []
  readonly #holders = new Map<string, Holder>()
  readonly #taken = new Map<string, number>()

  constructor(needs: Needs) {
    this.#needs = needs
  }

  /** Where several limits are full, the one that was added last is named as the blocker. */
  addLimit(limitOf: LimitOf): void {
    this.#sources.unshift(limitOf)
  }

  /** The gate's last case. */
  waitFor(snapshot: Snapshot, work: Work): Wait | null {
    const { scheduler } = this.#needs
    const limit = this.#limitsOn(snapshot, work).find(
      each => this.#isFull(each) || scheduler.isContended(slotKey(each.key)),
    )
    if (!limit) return null
    const claim = (now: Snapshot): ClaimResult => this.#claim(now, work, limit.key)
    // Work that has begun goes before new work, so that it ends sooner.
    const priority = Number(snapshot.ledger.relays.need(work.relayId as string).status.state !== 'queued')
    return { blocker: limit.blocker, wakeOn: slotKey(limit.key), claim, priority, everyChain: true }
  }

  /** Call when the gate has let work through. */
  take(work: Work): void {
    const limits = this.#limitsOn(this.#needs.snapshot(), work)
    this.#hold(work.sessionId, { limits, reserved: work.stage === 'offer', inherited: false })
  }

  /** Call at a start. A turn runs on through a reload of the plugin, and an outside agent's through a restart too. */
  inherit(sessionId: string): void {
    const snapshot = this.#needs.snapshot()
    const { mail, turns } = snapshot.ledger
    const relayId = (turns.get(sessionId) ?? mail.inState(sessionId, 'offered')[0])?.relayId
    if (!relayId || snapshot.agents.status(sessionId) !== 'running' || !isRunning(snapshot, sessionId)) return
    this.#hold(sessionId, { limits: this.#limitsOfRelay(snapshot, relayId), reserved: false, inherited: true })
  }

  /** Call before a turn's step asks the gate. The turn keeps an inherited slot only if that passes no limit. */
  confirmInherited(sessionId: string): void {
    const holder = this.#holders.get(sessionId)
    if (!holder?.inherited) return
    holder.inherited = false
    if (holder.limits.some(({ key, size }) => (this.#taken.get(key) as number) > size)) this.#free(sessionId, holder)
  }

  /** Frees a session's slot if it no longer runs. Call when its rows have changed, or a step of it was parked. */
  review(sessionId: string): void {
    const { snapshot, isParked } = this.#needs
    const holder = this.#holders.get(sessionId)
    if (!holder || holder.reserved || (isRunning(snapshot(), sessionId) && !isParked(sessionId))) return
    this.#free(sessionId, holder)
  }

  /** Call when a session's dispatch is over, whether or not it offered anything. */
  endReservation(sessionId: string): void {
    const holder = this.#holders.get(sessionId)
    if (holder) holder.reserved = false
    this.review(sessionId)
  }

  #hold(sessionId: string, holder: Holder): void {
    if (holder.limits.length === 0) return
    this.#holders.set(sessionId, holder)
    for (const { key } of holder.limits) this.#taken.set(key, (this.#taken.get(key) ?? 0) + 1)
  }

  #free(sessionId: string, holder: Holder): void {
    this.#holders.delete(sessionId)
    for (const { key } of holder.limits) {
      this.#taken.set(key, (this.#taken.get(key) as number) - 1)
      this.#needs.scheduler.wake(slotKey(key))
    }
  }

  #limitsOfRelay(snapshot: Snapshot, relayId: string): Limit[] {
    return this.#sources.flatMap(limitOf => limitOf(snapshot, relayId) ?? [])
  }

  /** The limits under which this work still needs a slot. */
  #limitsOn(snapshot: Snapshot, work: Work): Limit[] {
    const { sessionId, chainId, relayId } = work
    if (work.stage === 'admit' || !chainId || !relayId || this.#holders.has(sessionId)) return []
    if (work.stage === 'step' && !snapshot.agents.capabilitiesOf(sessionId).parksBetweenSteps) return []
    // A person is never made to wait, and a subagent that has outlived its turn is not a turn.
    if (work.stage === 'step' && (work.personTyped || snapshot.ledger.turns.get(sessionId)?.relayId !== relayId))
      return []
    return this.#limitsOfRelay(snapshot, relayId)
  }

  #isFull({ key, size }: Limit): boolean {
    return (this.#taken.get(key) ?? 0) >= size
  }

  /** Work that is no longer wanted gets the slot too. It asks the gate again, finds nothing to do, and frees it. */
  #claim(snapshot: Snapshot, work: Work, key: string): ClaimResult {
    const isGone = !snapshot.ledger.relays.get(work.relayId as string)
    const full = isGone ? undefined : this.#limitsOn(snapshot, work).filter(limit => this.#isFull(limit))
    if (full?.some(limit => limit.key === key)) return { outcome: 'exhausted' }
    if (full?.length === 0) this.take(work)
    return { outcome: 'taken' }
  }
}
