// Budgets for a chain and for a day, as a case of the gate.

import { pricedPartOf, rounded } from '../../../lib/contract/costs.ts'
import { HiveError } from '../../../lib/contract/errors.ts'
import { Budget } from '../../../lib/contract/money.ts'
import { USER } from '../../../lib/contract/vocabulary.ts'
import {
  announceChain,
  type Feature,
  type NewHold,
  type Snapshot,
  stopChain,
  type Transaction,
} from '../../core/public.ts'
import { dayOf, nextMidnight } from './days.ts'
import { costOf } from './prices.ts'
import { BudgetTable, usesOf } from './queries.ts'

/** Whose budget it is: a chain's id, or null for today's. */
type Scope = string | null

const holdKeyOf = (scope: Scope): string => `budget:${scope ?? 'day'}`
const ownerOf = ({ now }: Snapshot, scope: Scope): string => scope ?? dayOf(now)

/** `step` is what it began as, and what each Continue adds. Null where there is no budget. */
export function budgetOf(snapshot: Snapshot, scope: Scope): { limit: number; step: number } | null {
  const usual = scope ? snapshot.config.maxChainCost : snapshot.config.maxDailyCost
  if (!scope && usual === undefined) return null
  const row = snapshot.ledger.table(BudgetTable).get(ownerOf(snapshot, scope))
  const step = row?.given ?? usual
  return step === undefined ? null : { step, limit: Math.max(step, row?.raisedTo ?? 0) }
}

const spentBy = (snapshot: Snapshot, scope: Scope): number =>
  pricedPartOf(costOf(snapshot.config.prices, usesOf(snapshot.ledger, ownerOf(snapshot, scope))))

/** The figures of a budget that is spent. */
function overrun(snapshot: Snapshot, scope: Scope): { limit: number; used: number } | null {
  const budget = budgetOf(snapshot, scope)
  if (!budget) return null
  const used = spentBy(snapshot, scope)
  return used >= budget.limit ? { limit: budget.limit, used } : null
}

function holdFor(snapshot: Snapshot, scope: Scope, sessionId: string): NewHold | null {
  const figures = overrun(snapshot, scope)
  if (!figures) return null
  return {
    key: holdKeyOf(scope),
    title: scope ? 'A chain spent its budget' : "Today's budget is spent",
    sessionId,
    chainId: scope,
    excerpt: scope ? snapshot.ledger.chains.need(scope).label : '',
    detail: { reason: 'budget', ...figures, currency: snapshot.config.currency },
  }
}

/** Keeps a hold's figures true, and withdraws it once its budget has room or it keeps no work back. */
export function reviewHold(tx: Transaction, scope: Scope): void {
  const { inbox, chains } = tx.ledger
  const ask = inbox.askByKey(holdKeyOf(scope))
  const hold = ask && inbox.need(ask.id)
  if (hold?.kind !== 'hold') return
  const figures = chains.anyRunning(scope) && overrun(tx, scope)
  if (!figures) inbox.close(hold, 'withdrawn', tx.now)
  else if (figures.used !== hold.detail.used || figures.limit !== hold.detail.limit) {
    inbox.update(hold, { detail: { ...hold.detail, ...figures } })
  }
}

export function setBudget(tx: Transaction, chainId: string, amount: number): void {
  if (!Budget.safeParse(amount).success) {
    throw new HiveError('INVALID_ARGUMENT', `A budget is a number above 0, in ${tx.config.currency}, such as 5.`)
  }
  tx.ledger.table(BudgetTable).set(chainId, chainId, { given: amount, raisedTo: 0 })
  announceChain(tx, chainId)
  reviewHold(tx, chainId)
}

const heldScopes = ({ ledger }: Snapshot): Scope[] =>
  ledger.inbox.asks().flatMap(({ key, chainId }) => (key === holdKeyOf(chainId) ? [chainId] : []))

export const budgetRules: Feature = {
  gate(snapshot, work) {
    const { chainId, sessionId } = work
    if (!chainId || work.stage === 'admit') return null
    const byPerson = work.stage === 'step' && work.personTyped
    const hold = holdFor(snapshot, chainId, sessionId) ?? (byPerson ? null : holdFor(snapshot, null, sessionId))
    // The first sender of a stopped chain must still be told of the stop.
    return hold && !snapshot.ledger.chains.need(chainId).stopped ? { hold } : null
  },

  on: {
    'task.created'(tx, { chainId, sender, parentId, retryOf }, { budget }) {
      const budgets = tx.ledger.table(BudgetTable)
      const { chains, relays } = tx.ledger
      const earlierChain = retryOf && relays.get(retryOf)?.chainId
      const amount = earlierChain && earlierChain !== chainId ? budgets.get(earlierChain)?.given : budget
      if (amount === undefined || amount === null) return
      if (sender !== USER && (parentId !== null || chains.need(chainId).createdAt !== tx.now)) {
        throw new HiveError(
          'INVALID_ARGUMENT',
          "A budget is for a new chain, and this session already works in one. Send it without: that chain's budget covers it.",
        )
      }
      setBudget(tx, chainId, amount)
    },

    'item.opened'(tx, { key }) {
      if (key === holdKeyOf(null)) tx.emit({ type: 'tick-at', at: nextMidnight(tx.now) })
    },

    'chain.ended'(tx, { id }) {
      for (const scope of [id, null]) reviewHold(tx, scope)
    },

    'hold.answered'(tx, { detail, chainId: scope }, { decision }) {
      if (detail.reason !== 'budget') return
      const budgets = tx.ledger.table(BudgetTable)
      const { chains } = tx.ledger
      if (decision === 'deny') {
        for (const id of scope ? [scope] : chains.running().map(chain => chain.id)) stopChain(tx, id)
        return
      }
      const raisedTo = rounded(spentBy(tx, scope) + (budgetOf(tx, scope)?.step ?? 0))
      budgets.set(ownerOf(tx, scope), scope, { raisedTo })
      if (scope) announceChain(tx, scope)
    },

    // A restart may have brought a new day, a higher budget or lower prices.
    tick(tx) {
      for (const scope of heldScopes(tx)) reviewHold(tx, scope)
      if (heldScopes(tx).includes(null)) tx.emit({ type: 'tick-at', at: nextMidnight(tx.now) })
    },
  },
}
