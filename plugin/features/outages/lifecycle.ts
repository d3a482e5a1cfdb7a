// How an outage begins, asks a person, and ends.

import type { ModelRoute } from '../../core/agent-messages.ts'
import { raiseHold, type Snapshot, type Transaction } from '../../core/public.ts'
import type { Ask } from '../../ledger/inbox.ts'
import { FIRST_PAUSE_MS, nextChange, nextPauseOf } from './probes.ts'
import { type OutageRow, OutageTable, PastOutageTable } from './tables.ts'

export const outageIdOf = ({ provider, model }: ModelRoute): string => (model ? `${provider}/${model}` : provider)

/** The scheduler's key for the work that waits for the outage to end. */
export const wakeKeyOf = ({ id }: Pick<OutageRow, 'id'>): string => `outage:${id}`

export const holdOf = ({ ledger }: Snapshot, { holdKey }: OutageRow): Ask | undefined => ledger.inbox.askByKey(holdKey)

/** Call when the outage's row, the time or its prober has changed, since any of them decides who may probe. */
export function reschedule(tx: Transaction, outage: OutageRow): void {
  tx.emit({ type: 'wake', key: wakeKeyOf(outage) })
  tx.emit({ type: 'tick-at', at: nextChange(tx, outage) })
}

export function probeNow(tx: Transaction, outage: OutageRow): void {
  const askAt = tx.now + tx.config.outageMs
  tx.ledger.table(OutageTable).update(outage, { askAt, probeAt: tx.now, pauseMs: FIRST_PAUSE_MS })
  reschedule(tx, outage)
}

function withdrawIfUnused({ ledger, now }: Transaction, holdKey: string): void {
  const hold = ledger.inbox.askByKey(holdKey)
  const outages = ledger.table(OutageTable).all()
  if (!hold || outages.some(outage => outage.holdKey === holdKey)) return
  ledger.inbox.close(ledger.inbox.need(hold.id), 'withdrawn', now)
}

export function endOutage(tx: Transaction, outage: OutageRow): void {
  const { provider, model, since, cause } = outage
  tx.ledger.table(OutageTable).remove(outage)
  tx.ledger.table(PastOutageTable).record({ provider, model, since, cause, endedAt: tx.now })
  withdrawIfUnused(tx, outage.holdKey)
  tx.emit({ type: 'wake', key: wakeKeyOf(outage) })
}

/** `needsPerson` where it will not pass by itself: a spent quota, or a bad key. */
type Failure = { route: ModelRoute; sessionId: string; cause: string; needsPerson: boolean }

export function noteFailure(tx: Transaction, { route, sessionId, cause, needsPerson }: Failure): void {
  const { ledger, config, now } = tx
  const outages = ledger.table(OutageTable)
  const { provider, model } = route
  const id = outageIdOf(route)
  // A key and a balance are the provider's, so all its models share one hold for them.
  const failure = { cause, lastFailed: sessionId, holdKey: needsPerson ? `quota:${provider}` : wakeKeyOf({ id }) }
  const pause = (pauseMs: number, askAt: number): Pick<OutageRow, 'pauseMs' | 'probeAt' | 'prober'> => ({
    pauseMs,
    probeAt: Math.min(now + pauseMs, askAt > now ? askAt : Number.POSITIVE_INFINITY),
    prober: null,
  })
  const known = outages.get(id)
  const askAt = needsPerson ? now : (known?.askAt ?? now + config.outageMs)
  const next = pause(nextPauseOf(known, now, now >= askAt), askAt)
  const earlierKey = known?.holdKey
  if (known) outages.update(known, { ...failure, ...(known.prober === sessionId && next) })
  const outage = known ?? outages.add({ id, provider, model, since: now, askAt, ...failure, ...next })
  if (earlierKey) withdrawIfUnused(tx, earlierKey)
  reschedule(tx, outage)
  if (now < askAt) return
  raiseHold(tx, {
    key: outage.holdKey,
    title: needsPerson
      ? "The model's provider refuses the key, or the quota is spent"
      : 'The model still does not answer',
    sessionId,
    excerpt: cause,
    detail: { reason: needsPerson ? 'quota' : 'outage', provider, cause, ...(model && !needsPerson && { model }) },
  })
}
