// Counts what chains use, prices it, and keeps them within their budgets.

import { pricedPartOf } from '../../../lib/contract/costs.ts'
import type { Budgets, Cost, UsageItem, UsageList, UsageQuery } from '../../../lib/contract/money.ts'
import { startOf } from '../../../lib/contract/since.ts'
import type { UsageGroup } from '../../../lib/contract/vocabulary.ts'
import { tokensOf } from '../../core/agent-messages.ts'
import type { Transaction } from '../../core/transaction.ts'
import type { FeatureNeeds } from '../needs.ts'
import { poolAt } from '../pools/directory.ts'
import { budgetOf, budgetRules, reviewHold, setBudget } from './budgets.ts'
import { dayOf } from './days.ts'
import { costOf, isPriced, spendingOf, warningOf } from './prices.ts'
import { BudgetTable, budgetedUsesSince, recordUse, type Use, usesOf, usesSince } from './queries.ts'

export type Money = {
  /** Gives a chain a budget in place of `maxChainCost`, as part of the caller's transaction. Throws on a bad amount. */
  setBudget(tx: Transaction, chainId: string, amount: number): void
  /** Why a budget on this chain cannot be enforced, as far as can be told now. */
  warningsFor(chainId: string): string[]
  /** Why the budgets of the work since then could not be enforced. */
  warningsSince(time: number): string[]
  usage(query: UsageQuery): UsageList
  budgets(): Budgets
}

const UNREPORTED: Use = { provider: '', model: '', input: 0, cachedInput: 0, output: 0 }

type Needs = Pick<FeatureNeeds, 'engine' | 'ledger' | 'config'> & {
  sessions: Pick<FeatureNeeds['sessions'], 'get' | 'titleOf' | 'routeOf' | 'onShow' | 'announce'>
}

export function createMoney({ engine, ledger, config, sessions }: Needs): Money {
  const { prices, currency } = config

  /** Tokens that were counted with no model, as format 1 counted them, have an unknown cost. */
  function costOfRow({ id, tokens }: { id: string; tokens: number }): Cost & { cachedTokens: number } {
    const uses = usesOf(ledger, id)
    const recorded = uses.reduce((sum, use) => sum + tokensOf(use), 0)
    const cachedTokens = uses.reduce((sum, use) => sum + use.cachedInput, 0)
    return { ...costOf(prices, recorded < tokens ? [...uses, UNREPORTED] : uses), cachedTokens }
  }

  engine.use(budgetRules)
  engine.use({
    on: {
      'usage.counted'(tx, { chainId, relayId, sessionId }, use) {
        if (!chainId || (use && tokensOf(use) + use.cachedInput === 0)) return
        recordUse(ledger, { at: tx.now, day: dayOf(tx.now), chainId, relayId, sessionId }, use ?? UNREPORTED)
        ledger.chains.announce(ledger.chains.need(chainId))
        if (relayId) ledger.relays.announce(ledger.relays.need(relayId))
        ledger.afterCommit(() => sessions.announce(sessionId))
        for (const scope of [chainId, null]) reviewHold(tx, scope)
      },
    },
    showRelay: (_snapshot, row, relay) => void Object.assign(relay.usage, costOfRow(row)),
    showChain(snapshot, row, chain) {
      Object.assign(chain.usage, costOfRow(row))
      chain.budget = budgetOf(snapshot, row.id)?.limit ?? null
      chain.givenBudget = ledger.table(BudgetTable).get(row.id)?.given ?? undefined
      chain.budgetWarning = chain.budget === null ? null : warningOf(prices, chain.usage)
    },
  })
  sessions.onShow(session => {
    session.usage = costOf(prices, usesOf(ledger, session.id))
  })

  /** An outside agent counts under its own name. */
  function agentOf(sessionId: string): string {
    const session = sessions.get(sessionId)
    return session?.agentName ?? (session?.kind === 'agent' ? session.title : 'dsh')
  }

  function titleOf(by: UsageGroup, key: string): string {
    if (by === 'session') return sessions.titleOf(key)
    return by === 'chain' ? ledger.chains.need(key).label : key
  }

  /** The models that a target is known to call, with no tokens. */
  function expectedUses(target: string): Use[] {
    const workers = poolAt(ledger, target)?.workers
    if (workers?.kind === 'named') return workers.members.flatMap(expectedUses)
    if (workers)
      return workers.model && !isPriced(prices, workers.model) ? [{ ...UNREPORTED, model: workers.model }] : []
    const { model, usage } = sessions.get(target) ?? {}
    if (usage?.unknown) return [UNREPORTED]
    return model ? [{ ...UNREPORTED, provider: sessions.routeOf(target)?.provider ?? '', model }] : []
  }

  const dearestFirst = (a: UsageItem, b: UsageItem): number =>
    pricedPartOf(b) - pricedPartOf(a) || b.inputTokens + b.outputTokens - a.inputTokens - a.outputTokens

  return {
    setBudget,

    warningsFor(chainId) {
      const snapshot = engine.snapshot()
      if (!budgetOf(snapshot, chainId) && !budgetOf(snapshot, null)) return []
      const planned = [...new Set(ledger.relays.openInChain(chainId).map(relay => relay.target))].flatMap(expectedUses)
      const warning = warningOf(prices, costOf(prices, [...usesOf(ledger, chainId), ...planned]))
      return warning ? [warning] : []
    },

    warningsSince(time) {
      const allBudgeted = config.maxChainCost !== undefined || config.maxDailyCost !== undefined
      const uses = allBudgeted ? usesSince(ledger, time, 'model') : budgetedUsesSince(ledger, time)
      const warning = (allBudgeted || uses.length > 0) && warningOf(prices, costOf(prices, uses))
      return warning ? [warning] : []
    },

    usage({ since: given = 0, by = 'model' }) {
      const since = typeof given === 'number' ? given : startOf(given, engine.clock.now())
      const uses = usesSince(ledger, since, by)
      const items = [...Map.groupBy(uses, ({ key }) => (by === 'agent' ? agentOf(key) : key || 'unknown'))].map(
        ([key, ofKey]) => ({
          key,
          title: titleOf(by, key),
          ...spendingOf(prices, ofKey),
        }),
      )
      items.sort(by === 'day' ? (a, b) => a.key.localeCompare(b.key) : dearestFirst)
      return { items, total: spendingOf(prices, uses), currency, since }
    },

    budgets() {
      const snapshot = engine.snapshot()
      const day = dayOf(snapshot.now)
      const cost = costOf(prices, usesOf(ledger, day))
      const budget = budgetOf(snapshot, null)?.limit ?? null
      const budgetWarning = budget === null ? null : warningOf(prices, cost)
      return {
        currency,
        prices,
        maxChainCost: config.maxChainCost ?? null,
        today: { day, ...cost, budget, budgetWarning },
      }
    },
  }
}
