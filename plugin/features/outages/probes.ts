// Who may try a model that is down, and when. A probe is ordinary work: the first mail that the gate lets through.

import { pauseOf, promptOf, type Snapshot } from '../../core/public.ts'
import { type OutageRow, SetbackTable } from './tables.ts'

export const FIRST_PAUSE_MS = 1000
const USUAL_PAUSE_MS = 25_000
const LONGEST_PAUSE_MS = 10 * 60_000

/** Each probe adds a message to its session, so those of a long outage are this share of its age apart. */
const PAUSE_PER_AGE = 1 / 20

/** The pause after a probe that failed. `asksPerson` once waiting is no longer likely to be enough. */
export function nextPauseOf(outage: OutageRow | undefined, now: number, asksPerson: boolean): number {
  const age = outage ? now - outage.since : 0
  const limit = Math.min(Math.max(USUAL_PAUSE_MS, Math.round(age * PAUSE_PER_AGE)), LONGEST_PAUSE_MS)
  return asksPerson ? limit : Math.min(outage ? outage.pauseMs * 2 : FIRST_PAUSE_MS, limit)
}

/** Work that has not failed yet gets this head start, so that one bad task cannot take every probe. */
const HEAD_START_MS = 250

/** An outage whose probe nobody took for this long keeps no work back. */
const UNCLAIMED_MS = 30_000

/** A prober that waits for a person tries nothing, so the next one need not wait for it. */
export function isProbing(snapshot: Snapshot, { prober }: OutageRow): boolean {
  if (prober === null || pauseOf(snapshot, prober) || promptOf(snapshot, prober)) return false
  const { mail, turns } = snapshot.ledger
  return turns.get(prober) !== undefined || mail.inState(prober, 'offered').length > 0
}

export function mayProbe(snapshot: Snapshot, outage: OutageRow, sessionId: string): boolean {
  if (isProbing(snapshot, outage)) return sessionId === outage.prober
  const place =
    sessionId === outage.lastFailed ? 2 : Number(snapshot.ledger.table(SetbackTable).get(sessionId) !== undefined)
  return snapshot.now >= outage.probeAt + place * HEAD_START_MS
}

export const lapsesAt = ({ probeAt }: OutageRow): number => probeAt + UNCLAIMED_MS

/** The next time at which `mayProbe` changes its answer, or the outage lapses. */
export function nextChange({ now }: Snapshot, outage: OutageRow): number {
  const starts = [0, 1, 2].map(place => outage.probeAt + place * HEAD_START_MS)
  return starts.find(at => at > now) ?? lapsesAt(outage)
}
