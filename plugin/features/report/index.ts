// The morning report: what was done, what failed and why, what waits for a person, and what it cost.

import type { InboxItem } from '../../../lib/contract/inbox.ts'
import type { Relay } from '../../../lib/contract/relays.ts'
import type { Report } from '../../../lib/contract/report.ts'
import { resultOf } from '../../../lib/contract/standing.ts'
import { mostBlockingFirst } from '../../../lib/contract/urgency.ts'
import { INBOX_KINDS, LIMITS } from '../../../lib/contract/vocabulary.ts'
import type { Inbox } from '../inbox/types.ts'
import type { Money } from '../money/index.ts'
import type { FeatureNeeds } from '../needs.ts'
import type { Outages } from '../outages/index.ts'
import { endedTasks, openTasks, refusedApprovalIds, repliedAlike, type Tasks } from './queries.ts'

export type MakeReport = (query: { since: string; limit: number }) => Report

type Needs = Pick<FeatureNeeds, 'ledger' | 'history'> & { inbox: Inbox; money: Money; outages: Outages }

export function createReport({ ledger, history, inbox, money, outages }: Needs): MakeReport {
  const shown = ({ ids }: Tasks): Relay[] => ids.map(id => history.relay(id, { brief: true }))

  /** Results are left out, as the report lists their tasks. */
  const waitingItems = (): InboxItem[] =>
    INBOX_KINDS.filter(kind => kind !== 'result')
      .flatMap(kind => inbox.list({ kind, limit: LIMITS.listPage }).items)
      .filter(item => item.kind !== 'attention' || item.detail.reason !== 'finished')
      .sort(mostBlockingFirst)

  function resultsSince(since: number): Report['results'] {
    const results: Report['results'] = {}
    for (const { id, count } of repliedAlike(ledger, since)) {
      const result = resultOf(history.relay(id, { brief: true })) ?? 'unchecked'
      results[result] = (results[result] ?? 0) + count
    }
    return results
  }

  return ({ since: given, limit }) => {
    const usage = money.usage({ since: given })
    const { since, currency } = usage
    const { inputTokens: _input, cachedInputTokens: _cached, outputTokens: _output, ...cost } = usage.total
    const done = endedTasks(ledger, 'replied', since, limit)
    const failed = endedTasks(ledger, 'failed', since, limit)
    const cancelled = endedTasks(ledger, 'cancelled', since, limit)
    const open = openTasks(ledger, limit)
    const waiting = waitingItems()
    return {
      since,
      counts: {
        done: done.count,
        failed: failed.count,
        cancelled: cancelled.count,
        open: open.count,
        waiting: waiting.length,
      },
      results: resultsSince(since),
      done: shown(done),
      failed: shown(failed),
      cancelled: shown(cancelled),
      open: shown(open),
      waiting: waiting.slice(0, limit),
      refusedApprovals: refusedApprovalIds(ledger, since, limit).map(id => inbox.item(id)),
      outages: outages.list(),
      pastOutages: outages.endedSince(since),
      currency,
      ...cost,
      usage,
    }
  }
}
