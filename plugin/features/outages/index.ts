// Waits out a model that does not answer: its tasks stay open, and go on once a probe gets through.

import type { Outage, PastOutage } from '../../../lib/contract/outages.ts'
import { clip } from '../../../lib/contract/text.ts'
import {
  announceChain,
  blockerOf,
  isOpenRequest,
  isStopped,
  relayAt,
  resumeTurn,
  reviewDeadline,
  stopChain,
  type Transaction,
} from '../../core/public.ts'
import { CAUSE_CHARS, outageText } from '../../core/wording.ts'
import type { RelayRow } from '../../ledger/relays.ts'
import type { FeatureNeeds } from '../needs.ts'
import { poolAt } from '../pools/directory.ts'
import { PoolTaskTable } from '../pools/queries.ts'
import { resumeAfterFullDisk } from './full-disk.ts'
import { endOutage, holdOf, noteFailure, outageIdOf, probeNow, reschedule, wakeKeyOf } from './lifecycle.ts'
import { isProbing, lapsesAt, mayProbe } from './probes.ts'
import { createStrikes } from './strikes.ts'
import { type OutageRow, OutageTable, PastOutageTable, SetbackTable } from './tables.ts'

export type Outages = {
  list(): Outage[]
  /** Those that ended after this time, oldest first. */
  endedSince(time: number): PastOutage[]
}

export function createOutages({ engine, ledger, config, sessions, host }: FeatureNeeds): Outages {
  const outages = ledger.table(OutageTable)
  const setbacks = ledger.table(SetbackTable)
  const strikes = createStrikes(ledger)

  function outageOf(sessionId: string): OutageRow | undefined {
    const route = outages.any() ? sessions.routeOf(sessionId) : undefined
    return route && outages.get(outageIdOf(route))
  }

  function dependsOn(outage: OutageRow, target: string): boolean {
    const pool = poolAt(ledger, target)
    if (!pool) return outageOf(target)?.id === outage.id
    if (pool.workers.kind === 'named') return pool.workers.members.every(member => dependsOn(outage, member))
    // The pool's next sessions get the model of those that it has now.
    const taken = ledger.table(PoolTaskTable).inStage(pool.key, 'taken')
    return taken.some(({ relayId }) => dependsOn(outage, ledger.relays.need(relayId).target))
  }

  /** Work that waits for a person's answer to something else would not run if the model were back. */
  function waitingFor(outage: OutageRow): RelayRow[] {
    const snapshot = engine.snapshot()
    const holdId = holdOf(snapshot, outage)?.id
    const open = ledger.relays.open()
    const cutOff = new Set([...new Set(open.map(relay => relay.target))].filter(target => dependsOn(outage, target)))
    return open.filter(relay => {
      if (!cutOff.has(relay.target)) return false
      const blocker = blockerOf(snapshot, relay)
      return blocker?.reason !== 'person' || blocker.itemId === holdId
    })
  }

  function stopWaitingChains(tx: Transaction, outage: OutageRow): void {
    const cut = setbacks.of(outage.id).filter(({ sessionId }) => ledger.mail.hasUnread(sessionId))
    for (const id of new Set([...waitingFor(outage), ...cut].map(work => work.chainId))) {
      if (ledger.chains.anyRunning(id)) stopChain(tx, id)
    }
    endOutage(tx, outage)
  }

  engine.use(resumeAfterFullDisk())
  engine.use({
    gate(snapshot, { stage, sessionId, chainId }) {
      const outage = stage === 'offer' && chainId ? outageOf(sessionId) : undefined
      if (!outage || mayProbe(snapshot, outage, sessionId)) return null
      const { provider, model, since } = outage
      const holdId = holdOf(snapshot, outage)?.id
      const wakeOn = wakeKeyOf(outage)
      return holdId ? { holdId, wakeOn } : { blocker: { reason: 'outage', provider, model, since }, wakeOn }
    },

    onFailure(tx, turn, ending) {
      const { sessionId, chainId, relayId } = turn
      const request = [relayAt(ledger, relayId)].find(isOpenRequest)
      const mayPass = Boolean(ending.outage) && config.outageMs > 0
      if (!(mayPass || ending.quota) || !chainId || isStopped(ledger, turn)) return false
      // Nothing is left to do, or the person who typed sees the error in DSH.
      if (turn.stage === 'concluded' || (turn.personTyped && !request)) return false
      // Just after a start, the list of sessions may not have come yet.
      const route = sessions.routeOf(sessionId) ?? host.defaultRoute()
      if (!route || !strikes.noteFailure(turn, chainId, outageIdOf(route))) return false
      const earlierKey = outages.get(outageIdOf(route))?.holdKey
      noteFailure(tx, { route, sessionId, cause: clip(ending.cause, CAUSE_CHARS), needsPerson: !mayPass })
      const outage = outages.need(outageIdOf(route))
      // The core pauses deadlines when a hold opens. This model may have joined one that its provider had open already.
      if (outage.holdKey !== earlierKey && holdOf(tx, outage))
        for (const { id } of waitingFor(outage)) reviewDeadline(tx, id)
      announceChain(tx, chainId)
      resumeTurn(tx, turn, outageText(request))
      return true
    },

    on: {
      'usage.counted'(tx, { sessionId }, use) {
        if (use?.cut) return
        // A provider may answer under another name than it was asked by, so a prober's answer counts whatever it says.
        const answers = ({ id, prober }: OutageRow): boolean =>
          prober === sessionId || (use !== null && id === outageIdOf(use))
        const answered = outages.any() ? outages.all().filter(answers) : []
        strikes.noteAnswer(sessionId, answered)
        for (const outage of answered) endOutage(tx, outage)
      },

      'chain.ended'(tx) {
        if (outages.any() && !ledger.chains.anyRunning(null)) for (const outage of outages.all()) endOutage(tx, outage)
      },

      'mail.offered'(tx, { sessionId, chainId }) {
        const outage = chainId ? outageOf(sessionId) : undefined
        if (outage) outages.update(outage, { prober: sessionId, probeAt: tx.now })
      },

      'session.changed'(tx, sessionId) {
        const outage = outageOf(sessionId)
        if (outage?.prober === sessionId && !isProbing(tx, outage)) reschedule(tx, outage)
      },

      'hold.answered'(tx, { key }, { decision }) {
        for (const outage of outages.all().filter(({ holdKey }) => holdKey === key)) {
          if (decision === 'deny') stopWaitingChains(tx, outage)
          else probeNow(tx, outage)
        }
      },

      tick(tx) {
        for (const outage of outages.all()) {
          const lapsed = tx.now >= lapsesAt(outage)
          if (lapsed && isProbing(tx, outage)) outages.update(outage, { probeAt: tx.now })
          if (lapsed && !isProbing(tx, outage)) endOutage(tx, outage)
          else reschedule(tx, outage)
        }
      },
    },
  })

  // A restart may have brought a new key. And a pause that ran out meanwhile must not make the outage lapse untried.
  engine.lanes.add('outages', () => {
    for (const outage of outages.all()) outages.update(outage, { probeAt: engine.clock.now() })
  })

  return {
    list: () =>
      outages.all().map(outage => ({
        provider: outage.provider,
        model: outage.model,
        since: outage.since,
        cause: outage.cause,
        waiting: waitingFor(outage).length,
        nextProbeAt: isProbing(engine.snapshot(), outage) ? null : outage.probeAt,
        holdId: holdOf(engine.snapshot(), outage)?.id ?? null,
      })),
    endedSince: time =>
      ledger
        .table(PastOutageTable)
        .endedSince(time)
        .map(({ provider, model, since, endedAt, cause }) => ({ provider, model, since, endedAt, cause })),
  }
}
