// A person continues a plan whose budget is spent, and the judge counts what the plan spent between two such times.

import type { HiveClient } from '../../../lib/api/index.ts'
import { isConflict } from '../person.ts'

/** A hold is left this long, so that work which it failed to stop has time to show. */
const HOLD_MS = 1000

/** The hive lifted the hold between these two times, or not at all where it died first. */
export type Continue = { plan: string; from: number; to: number }

export type Spending = { plan: string; steps: number }

/** Answers the budget holds of these runs, and adds each answer to `continues`. */
export async function continueBudgets(
  api: HiveClient,
  runs: { plan: string; chainId?: string }[],
  continues: Continue[],
): Promise<void> {
  for (const { id, kind, detail, chainId, createdAt } of (await api.listInbox({ kind: 'hold' })).items) {
    const run = runs.find(each => each.chainId === chainId)
    const from = Date.now()
    if (!run || kind !== 'hold' || detail.reason !== 'budget' || from - createdAt <= HOLD_MS) continue
    try {
      await api.answerItem(id, { decision: 'allow' })
    } catch (error) {
      if (!isConflict(error)) throw error
    } finally {
      continues.push({ plan: run.plan, from, to: Date.now() })
    }
  }
}

/** The steps that each plan was billed for, from its start or a Continue up to the next Continue. */
export function spendingBetween(billed: { plan: string; at: number }[], all: Continue[]): Spending[] {
  return [...Map.groupBy(billed, ({ plan }) => plan)].flatMap(([plan, own]) => {
    const continues = all.filter(each => each.plan === plan)
    return [0, ...continues.map(({ to }) => to)].map((since, index) => {
      const until = continues[index]?.from ?? Number.POSITIVE_INFINITY
      return { plan, steps: own.filter(({ at }) => at > since && at < until).length }
    })
  })
}
