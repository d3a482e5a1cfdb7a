// Waits out a provider that does not answer: its tasks stay open, and go on once a probe gets through.

import type { Outage } from '../../../lib/contract/outages.ts'
import { clip } from '../../../lib/contract/text.ts'
import {
  blockerOf,
  isOpenRequest,
  isStopped,
  raiseHold,
  relayAt,
  resumeTurn,
  stopChain,
  type Transaction,
} from '../../core/public.ts'
import { CAUSE_CHARS, outageText } from '../../core/wording.ts'
import type { RelayRow } from '../../ledger/relays.ts'
import type { FeatureNeeds } from '../needs.ts'
import { poolAt } from '../pools/directory.ts'
import { PoolTaskTable } from '../pools/queries.ts'
import { resumeAfterFullDisk } from './full-disk.ts'
import { FIRST_PAUSE_MS, isProbing, LONGEST_PAUSE_MS, lapsesAt, mayProbe, nextChange } from './probes.ts'
import { createStrikes } from './strikes.ts'
import { type OutageRow, OutageTable, SetbackTable } from './tables.ts'

export type Outages = { list(): Outage[] }

/** Names an outage's hold, and is the scheduler's key for the work that waits for the provider. */
const holdKeyOf = (provider: string): string => `outage:${provider}`

type Needs = Pick<FeatureNeeds, 'engine' | 'ledger' | 'config'> & {
  sessions: Pick<FeatureNeeds['sessions'], 'providerOf'>
  host: Pick<FeatureNeeds['host'], 'defaultProvider'>
}

export function createOutages({ engine, ledger, config, sessions, host }: Needs): Outages {
  const { inbox } = ledger
  const outages = ledger.table(OutageTable)
  const setbacks = ledger.table(SetbackTable)
  const strikes = createStrikes(ledger)

  function outageOf(sessionId: string): OutageRow | undefined {
    const provider = outages.any() ? sessions.providerOf(sessionId) : undefined
    return provider === undefined ? undefined : outages.get(provider)
  }

  function dependsOn(provider: string, target: string): boolean {
    const pool = poolAt(ledger, target)
    if (!pool) return sessions.providerOf(target) === provider
    if (pool.workers.kind === 'named') return pool.workers.members.every(member => dependsOn(provider, member))
    // Its next sessions get the model of those that it has now.
    const taken = ledger.table(PoolTaskTable).inStage(pool.key, 'taken')
    return taken.some(({ relayId }) => dependsOn(provider, ledger.relays.need(relayId).target))
  }

  /** Work that waits for a person's answer to something else would not run if the provider were back. */
  function waitingFor(provider: string): RelayRow[] {
    const snapshot = engine.snapshot()
    const holdId = inbox.askByKey(holdKeyOf(provider))?.id
    const open = ledger.relays.open()
    const cutOff = new Set([...new Set(open.map(relay => relay.target))].filter(target => dependsOn(provider, target)))
    return open.filter(relay => {
      if (!cutOff.has(relay.target)) return false
      const blocker = blockerOf(snapshot, relay)
      return blocker?.reason !== 'person' || blocker.itemId === holdId
    })
  }

  /** Call when the outage's row, the time or its prober has changed, since any of them decides who may probe. */
  function reschedule(tx: Transaction, outage: OutageRow): void {
    tx.emit({ type: 'wake', key: holdKeyOf(outage.provider) })
    tx.emit({ type: 'tick-at', at: nextChange(tx, outage) })
  }

  function end(tx: Transaction, outage: OutageRow): void {
    const { now } = tx
    tx.emit({ type: 'wake', key: holdKeyOf(outage.provider) })
    const hold = inbox.askByKey(holdKeyOf(outage.provider))
    if (hold) inbox.close(inbox.need(hold.id), 'withdrawn', now)
    outages.remove(outage)
  }

  function noteFailure(tx: Transaction, sessionId: string, provider: string, cause: string): void {
    const { now } = tx
    const failure = { cause, lastFailed: sessionId }
    const pause = (pauseMs: number, askAt: number): Pick<OutageRow, 'pauseMs' | 'probeAt' | 'prober'> => ({
      pauseMs,
      probeAt: Math.min(now + pauseMs, askAt > now ? askAt : Number.POSITIVE_INFINITY),
      prober: null,
    })
    const outage = outages.get(provider)
    if (!outage) {
      const askAt = now + config.outageMs
      reschedule(tx, outages.add({ provider, since: now, askAt, ...failure, ...pause(FIRST_PAUSE_MS, askAt) }))
      return
    }
    const overdue = now >= outage.askAt
    const pauseMs = overdue ? LONGEST_PAUSE_MS : Math.min(outage.pauseMs * 2, LONGEST_PAUSE_MS)
    outages.update(outage, { ...failure, ...(outage.prober === sessionId && pause(pauseMs, outage.askAt)) })
    reschedule(tx, outage)
    if (!overdue) return
    raiseHold(tx, {
      key: holdKeyOf(provider),
      title: "The model's provider still does not answer",
      sessionId,
      excerpt: cause,
      detail: { reason: 'outage', provider, cause },
    })
  }

  engine.use(resumeAfterFullDisk())
  engine.use({
    gate(snapshot, { stage, sessionId, chainId }) {
      const outage = stage === 'offer' && chainId ? outageOf(sessionId) : undefined
      if (!outage || mayProbe(snapshot, outage, sessionId)) return null
      const { provider, since } = outage
      const holdId = inbox.askByKey(holdKeyOf(provider))?.id
      const wakeOn = holdKeyOf(provider)
      return holdId ? { holdId, wakeOn } : { blocker: { reason: 'outage', provider, since }, wakeOn }
    },

    onFailure(tx, turn, { outage, cause }) {
      const { sessionId, chainId, relayId } = turn
      const relay = relayAt(ledger, relayId)
      const request = isOpenRequest(relay) ? relay : undefined
      if (!outage || config.outageMs === 0 || !chainId || isStopped(ledger, turn)) return false
      // Nothing is left to do, or the person who typed sees the error in DSH.
      if (turn.stage === 'concluded' || (turn.personTyped && !request)) return false
      // Just after a start, the list of sessions may not have come yet.
      const provider = sessions.providerOf(sessionId) ?? host.defaultProvider()
      if (provider === undefined || !strikes.noteFailure(turn, chainId, provider)) return false
      noteFailure(tx, sessionId, provider, clip(cause, CAUSE_CHARS))
      ledger.chains.announce(ledger.chains.need(chainId))
      resumeTurn(tx, turn, outageText(request))
      return true
    },

    on: {
      'usage.counted'(tx, { sessionId }, use) {
        const outage = use && outages.any() ? outages.get(use.provider) : undefined
        strikes.noteAnswer(sessionId, outage?.provider)
        if (outage) end(tx, outage)
      },

      'chain.ended'(tx) {
        if (outages.any() && !ledger.chains.anyRunning(null)) for (const outage of outages.all()) end(tx, outage)
      },

      'mail.offered'(tx, { sessionId, chainId }) {
        const outage = chainId ? outageOf(sessionId) : undefined
        if (outage) outages.update(outage, { prober: sessionId, probeAt: tx.now })
      },

      'session.changed'(tx, sessionId) {
        const outage = outageOf(sessionId)
        if (outage?.prober === sessionId && !isProbing(tx, outage)) reschedule(tx, outage)
      },

      'hold.answered'(tx, { detail: { reason, provider = '' } }, { decision }) {
        const outage = reason === 'outage' ? outages.get(provider) : undefined
        if (!outage) return
        if (decision !== 'deny') {
          outages.update(outage, { askAt: tx.now + config.outageMs, probeAt: tx.now, pauseMs: FIRST_PAUSE_MS })
          reschedule(tx, outage)
          return
        }
        const cut = setbacks.of(provider).filter(({ sessionId }) => ledger.mail.hasUnread(sessionId))
        for (const id of new Set([...waitingFor(provider), ...cut].map(work => work.chainId))) {
          if (ledger.chains.anyRunning(id)) stopChain(tx, id)
        }
        end(tx, outage)
      },

      tick(tx) {
        for (const outage of outages.all()) {
          const lapsed = tx.now >= lapsesAt(outage)
          if (lapsed && isProbing(tx, outage)) outages.update(outage, { probeAt: tx.now })
          if (lapsed && !isProbing(tx, outage)) end(tx, outage)
          else reschedule(tx, outage)
        }
      },
    },
  })

  // A pause that ran out while the host was off must not make the outage lapse before work has had its chance.
  engine.lanes.add('outages', () => {
    for (const outage of outages.all()) outages.update(outage, { probeAt: engine.clock.now() })
  })

  return {
    list: () =>
      outages.all().map(outage => ({
        provider: outage.provider,
        since: outage.since,
        cause: outage.cause,
        waiting: waitingFor(outage.provider).length,
        nextProbeAt: isProbing(engine.snapshot(), outage) ? null : outage.probeAt,
        holdId: inbox.askByKey(holdKeyOf(outage.provider))?.id ?? null,
      })),
  }
}
