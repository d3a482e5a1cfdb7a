// Adds up what each host reports. A host counts the tasks that it owns and the tokens that it spent, so none counts twice.

import { distinctPrices, pricedPartOf, sumOfCosts } from '../../../lib/contract/costs.ts'
import type { Spending, UsageItem, UsageList } from '../../../lib/contract/money.ts'
import type { Outage } from '../../../lib/contract/outages.ts'
import type { Relay } from '../../../lib/contract/relays.ts'
import type { Report } from '../../../lib/contract/report.ts'
import { mostBlockingFirst } from '../../../lib/contract/urgency.ts'
import { RESULTS, USER } from '../../../lib/contract/vocabulary.ts'

/** This host's part comes first, and gives what is not summed. */
export type Parts<Part> = [Part, ...Part[]]

const sumOf = <Part>(parts: Part[], figure: (part: Part) => number): number =>
  parts.reduce((sum, part) => sum + figure(part), 0)

const groupsOf = <Item>(items: Item[], keyOf: (item: Item) => string): Parts<Item>[] =>
  [...Map.groupBy(items, keyOf).values()] as Parts<Item>[]

const totalOf = (parts: Spending[]): Spending => ({
  inputTokens: sumOf(parts, part => part.inputTokens),
  cachedInputTokens: sumOf(parts, part => part.cachedInputTokens),
  outputTokens: sumOf(parts, part => part.outputTokens),
  ...sumOfCosts(parts),
})

export function mergeUsage(parts: Parts<UsageList>, by = 'model'): UsageList {
  const items = groupsOf(
    parts.flatMap(part => part.items),
    item => item.key,
  ).map(
    (same): UsageItem => ({
      key: same[0].key,
      title: same[0].title,
      ...totalOf(same),
      ...(same[0].prices && { prices: distinctPrices(same.flatMap(item => item.prices ?? [])) }),
    }),
  )
  const byDay = by.trim().toLowerCase() === 'day'
  items.sort((a, b) => (byDay ? a.key.localeCompare(b.key) : pricedPartOf(b) - pricedPartOf(a)))
  return { ...parts[0], items, total: totalOf(parts.map(part => part.total)) }
}

/** A model that is down for several hosts is one outage. */
export const mergeOutages = (outages: Outage[]): Outage[] =>
  groupsOf(outages, outage => `${outage.provider}/${outage.model}`).map(same => ({
    ...same[0],
    since: Math.min(...same.map(outage => outage.since)),
    waiting: sumOf(same, outage => outage.waiting),
    holdId: same.find(outage => outage.holdId)?.holdId ?? null,
  }))

const inReportOrder = (a: Relay, b: Relay): number =>
  Number(b.from === USER) - Number(a.from === USER) || (b.endedAt ?? 0) - (a.endedAt ?? 0) || a.createdAt - b.createdAt

export function mergeReports(parts: Parts<Report>, limit: number): Report {
  const count = (name: keyof Report['counts']): number => sumOf(parts, part => part.counts[name])
  const tasks = (name: 'done' | 'failed' | 'cancelled' | 'open'): Relay[] =>
    parts
      .flatMap(part => part[name])
      .sort(inReportOrder)
      .slice(0, limit)
  return {
    since: parts[0].since,
    counts: {
      done: count('done'),
      failed: count('failed'),
      cancelled: count('cancelled'),
      open: count('open'),
      waiting: count('waiting'),
    },
    results: Object.fromEntries(
      RESULTS.map(result => [result, sumOf(parts, part => part.results?.[result] ?? 0)]).filter(([, sum]) => sum),
    ),
    done: tasks('done'),
    failed: tasks('failed'),
    cancelled: tasks('cancelled'),
    open: tasks('open'),
    waiting: parts
      .flatMap(part => part.waiting)
      .sort(mostBlockingFirst)
      .slice(0, limit),
    outages: mergeOutages(parts.flatMap(part => part.outages)),
    refusedApprovals: parts
      .flatMap(part => part.refusedApprovals)
      .sort((a, b) => b.createdAt - a.createdAt)
      .slice(0, limit),
    pastOutages: parts.flatMap(part => part.pastOutages).sort((a, b) => a.since - b.since),
    currency: parts[0].currency,
    ...sumOfCosts(parts),
    usage: mergeUsage(parts.map(part => part.usage) as Parts<UsageList>),
  }
}
