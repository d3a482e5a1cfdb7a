// Who may try a provider that is down, and when. A probe is ordinary work: the first mail that the gate lets through.

import type { Snapshot } from '../../core/transaction.ts'
import { type OutageRow, SetbackTable } from './tables.ts'

export const FIRST_PAUSE_MS = 1000
export const LONGEST_PAUSE_MS = 25_000

/** Work that has not failed yet gets this head start, so that one bad task cannot take every probe. */
const HEAD_START_MS = 250

/** An outage whose probe nobody took for this long keeps no work back. */
const UNCLAIMED_MS = 30_000

export const isProbing = ({ ledger }: Snapshot, { prober }: OutageRow): boolean =>
  prober !== null && (ledger.turns.get(prober) !== undefined || ledger.mail.inState(prober, 'offered').length > 0)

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
