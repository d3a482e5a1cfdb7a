// Counts what chains use, prices it, and keeps them within their budgets.

import type { Budgets, Cost, UsageItem, UsageList, UsageQuery } from '../../../lib/contract/money.ts'
import { startOf } from '../../../lib/contract/since.ts'
import type { UsageGroup } from '../../../lib/contract/vocabulary.ts'
import { tokensOf } from '../../core/agent-messages.ts'
import type { Transaction } from '../../core/transaction.ts'
import type { FeatureNeeds } from '../needs.ts'
import { budgetRules, reviewBudget, reviewHold, setBudget } from './budget-holds.ts'
import { budgetOf, spentByOtherChains } from './budgets.ts'
import { dayOf } from './days.ts'
import { planOfChain, poolOfWork } from './owners.ts'
import { costOf, spendingOf, toUse } from './prices.ts'
import {
  AMOUNTS,
  BudgetTable,
  recordUse,
  UNKNOWN_USE,
  UNREPORTED_USE,
  type Use,
  usesOf,
  usesOfReviews,
  usesSince,
} from './queries.ts'
import { taskAllowanceRules } from './task-allowance.ts'
import { usageByKey, usageByModel } from './usage.ts'

export type Money = {
  /** Gives a chain a budget in place of `maxChainCost`, as part of the caller's transaction. Throws on a bad amount. */
  setBudget(tx: Transaction, chainId: string, amount: number): void
  costOfChains(chainIds: string[]): Cost
  usage(query: UsageQuery): UsageList
  budgets(): Budgets
}

type Needs = Pick<FeatureNeeds, 'engine' | 'ledger' | 'config'> & {
  sessions: Pick<FeatureNeeds['sessions'], 'get' | 'titleOf' | 'onShow' | 'announce'>
}

export function createMoney({ engine, ledger, config, sessions }: Needs): Money {
  const { prices, currency } = config

  /** Tokens that were counted with no model, as format 1 counted them, have an unknown cost. */
  function costOfRow({ id, tokens }: { id: string; tokens: number }): Cost & { cachedTokens: number } {
    const uses = usesOf(ledger, id)
    const recorded = uses.reduce((sum, use) => sum + tokensOf(use), 0)
    const cachedTokens = uses.reduce((sum, use) => sum + use.cachedInput, 0)
    return { ...costOf(config, recorded < tokens ? [...uses, UNKNOWN_USE] : uses), cachedTokens }
  }

  engine.use(budgetRules)
  engine.use(taskAllowanceRules)
  engine.use({
    on: {
      'usage.counted'(tx, { chainId, relayId, sessionId }, call) {
        const priced = call && toUse(config, call, tx.now)
        if (!chainId || (priced && AMOUNTS.every(amount => priced[amount] === 0))) return
        const missing = tx.agents.capabilitiesOf(sessionId).reportsUsage ? UNREPORTED_USE : UNKNOWN_USE
        const use = priced?.model ? priced : { ...missing, ...priced, provider: missing.provider }
        recordUse(ledger, { at: tx.now, day: dayOf(tx.now), chainId, relayId, sessionId }, use)
        const relay = relayId ? ledger.relays.need(relayId) : undefined
        if (relay) ledger.relays.announce(relay)
        if (relay?.via === 'review' && relay.parentId) ledger.relays.announce(ledger.relays.need(relay.parentId))
        ledger.afterCommit(() => sessions.announce(sessionId))
        reviewBudget(tx, chainId)
        reviewHold(tx, null)
      },
    },
    showRelay(_snapshot, row, relay) {
      Object.assign(relay.usage, costOfRow(row))
      const reviews = relay.verification ? usesOfReviews(ledger, row.id) : []
      if (reviews.length > 0) relay.reviewCost = costOf(config, reviews)
    },
    showChain(snapshot, row, chain) {
      Object.assign(chain.usage, costOfRow(row))
      chain.budget = budgetOf(snapshot, row.id)?.limit ?? null
      chain.givenBudget = ledger.table(BudgetTable).get(row.id)?.given ?? undefined
      chain.spentByOtherChains = (chain.budget !== null && spentByOtherChains(snapshot, row.id)) || undefined
    },
  })
  sessions.onShow(session => {
    session.usage = costOf(config, usesOf(ledger, session.id))
  })

  /** An outside agent counts under its own name. */
  function agentOf(sessionId: string): string {
    const session = sessions.get(sessionId)
    return session?.agentName ?? (session?.kind === 'agent' ? session.title : 'dsh')
  }

  function itemsOf(by: UsageGroup, uses: (Use & { key: string })[]): UsageItem[] {
    switch (by) {
      case 'model':
        return usageByModel(config, uses)
      case 'agent':
        return usageByKey(
          config,
          uses.map(use => ({ ...use, key: agentOf(use.key) })),
          String,
        )
      case 'plan':
      case 'pool': {
        const ownerOf = by === 'plan' ? planOfChain : poolOfWork
        const owned = uses.map(use => ({ ...use, key: ownerOf(ledger, use.key) }))
        return usageByKey(config, owned, name => name || `No ${by}`)
      }
      case 'session':
        return usageByKey(config, uses, id => sessions.titleOf(id))
      case 'chain':
        return usageByKey(config, uses, id => ledger.chains.need(id).label)
      default:
        return usageByKey(config, uses, String).sort((a, b) => a.key.localeCompare(b.key))
    }
  }

  return {
    setBudget,

    costOfChains: ids =>
      costOf(
        config,
        ids.flatMap(id => usesOf(ledger, id)),
      ),

    usage({ since: given = 0, by = 'model' }) {
      const since = typeof given === 'number' ? given : startOf(given, engine.clock.now())
      const uses = usesSince(ledger, since, by)
      return { items: itemsOf(by, uses), total: spendingOf(config, uses), currency, since }
    },

    budgets() {
      const snapshot = engine.snapshot()
      const day = dayOf(snapshot.now)
      const today = { day, ...costOf(config, usesOf(ledger, day)), budget: budgetOf(snapshot, null)?.limit ?? null }
      return { currency, prices, maxChainCost: config.maxChainCost ?? null, today }
    },
  }
}
