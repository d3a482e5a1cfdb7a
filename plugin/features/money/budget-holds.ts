// Budgets as a case of the gate: work waits for a person once its budget is spent, or its use cannot be priced.

import { isDeepStrictEqual } from 'node:util'
import { rounded } from '../../../lib/contract/costs.ts'
import { HiveError } from '../../../lib/contract/errors.ts'
import type { HoldDetail } from '../../../lib/contract/inbox.ts'
import { Budget } from '../../../lib/contract/money.ts'
import { USER } from '../../../lib/contract/vocabulary.ts'
import {
  announceChain,
  type Feature,
  type Hold,
  type NewHold,
  type Snapshot,
  stopChain,
  type Transaction,
} from '../../core/public.ts'
import { budgetOf, type Scope, spentOf, uncountableIn, usesAgainst } from './budgets.ts'
import { dayOf, lastMidnight, nextMidnight } from './days.ts'
import { BudgetTable, NO_BUDGET, usesBesideRelays, usesOfRelays, usesSince } from './queries.ts'
import { usageByKey, usageByModel } from './usage.ts'

/** How many tasks and models a hold lists. */
const LISTED = 5

const holdKeyOf = (scope: Scope): string => `budget:${scope ?? 'day'}`

type Cause = Pick<NewHold, 'title' | 'detail'>

/** Why the budget stops work, if it does. A spent budget is asked about first. */
function causeOf(snapshot: Snapshot, scope: Scope): Cause | null {
  const own = budgetOf(snapshot, scope)
  if (!own && !(scope && budgetOf(snapshot, null))) return null
  const used = spentOf(snapshot, scope)
  const common = { reason: 'budget', used, currency: snapshot.config.currency } as const
  if (own && used >= own.limit) {
    const title = scope ? 'A chain spent its budget' : "Today's budget is spent"
    return { title, detail: { ...common, limit: own.limit, amount: own.step } }
  }
  const models = scope ? uncountableIn(snapshot, scope) : []
  if (models.length === 0) return null
  const uncountable = { unpriced: models.filter(Boolean), unknown: models.includes('') }
  return {
    title: 'A budget cannot count this work',
    detail: { ...common, ...(own && { limit: own.limit }), ...uncountable },
  }
}

function holdFor(snapshot: Snapshot, scope: Scope, sessionId: string): NewHold | null {
  const cause = causeOf(snapshot, scope)
  if (!cause) return null
  const excerpt = scope ? snapshot.ledger.chains.need(scope).label : ''
  return { key: holdKeyOf(scope), sessionId, chainId: scope, excerpt, ...cause }
}

function breakdownOf(snapshot: Snapshot, scope: Scope): HoldDetail['spentOn'] {
  const { ledger, config, now } = snapshot
  const uses = scope
    ? ledger
        .table(BudgetTable)
        .chainsSharing(scope)
        .flatMap(id => [...usesOfRelays(ledger, id), ...usesBesideRelays(ledger, id)])
    : usesSince(ledger, lastMidnight(now), 'chain')
  function titleOf(id: string): string {
    const chain = ledger.chains.get(id)
    if (!chain) return ledger.relays.need(id).label
    return scope && chain.sender !== USER ? snapshot.titleOf(chain.sender) : chain.label
  }
  return {
    tasks: usageByKey(config, uses, titleOf).slice(0, LISTED),
    models: usageByModel(config, usesAgainst(snapshot, scope)).slice(0, LISTED),
  }
}

/** Keeps a hold's figures true, and withdraws it once its cause is gone or it keeps no work back. */
export function reviewHold(tx: Transaction, scope: Scope): void {
  const { inbox, chains } = tx.ledger
  const ask = inbox.askByKey(holdKeyOf(scope))
  const hold = ask && inbox.need(ask.id)
  if (hold?.kind !== 'hold') return
  const cause = chains.anyRunning(scope) && causeOf(tx, scope)
  if (!cause) return void inbox.close(hold, 'withdrawn', tx.now)
  const detail = { ...cause.detail, spentOn: breakdownOf(tx, scope) }
  if (!isDeepStrictEqual(detail, hold.detail)) inbox.update(hold, { title: cause.title, detail })
}

/** After a change to a chain's budget or spending, brings each chain that draws on that budget up to date. */
export function reviewBudget(tx: Transaction, chainId: string): void {
  for (const id of tx.ledger.table(BudgetTable).chainsSharing(chainId)) {
    announceChain(tx, id)
    reviewHold(tx, id)
  }
}

export function setBudget(tx: Transaction, chainId: string, amount: number): void {
  if (!Budget.safeParse(amount).success) {
    throw new HiveError('INVALID_ARGUMENT', `A budget is a number above 0, in ${tx.config.currency}, such as 5.`)
  }
  tx.ledger.table(BudgetTable).setShared(chainId, { given: amount, raisedTo: 0 })
  reviewBudget(tx, chainId)
}

/** Has a new chain draw on the budget of the chain whose work it takes up. */
function shareBudget({ ledger }: Transaction, earlierId: string, chainId: string): void {
  const budgets = ledger.table(BudgetTable)
  const { given, raisedTo, uncounted, spentElsewhere, firstChainId: first } = budgets.get(earlierId) ?? NO_BUDGET
  const firstChainId = first ?? earlierId
  budgets.set(earlierId, earlierId, { firstChainId })
  budgets.set(chainId, chainId, { given, raisedTo, uncounted, spentElsewhere, firstChainId })
}

/** Continue lets what the hold named go on uncounted, or else allows an amount on top of what is spent. */
function letContinue(tx: Transaction, { detail, chainId: scope }: Hold, amount = detail.amount): void {
  const budgets = tx.ledger.table(BudgetTable)
  if (scope && detail.unpriced) {
    const named = [...detail.unpriced, ...(detail.unknown ? [''] : [])]
    budgets.setShared(scope, { uncounted: [...(budgets.get(scope)?.uncounted ?? []), ...named] })
  }
  const budget = budgetOf(tx, scope)
  if (budget && amount !== undefined) {
    const raisedTo = Math.max(budget.limit, rounded(spentOf(tx, scope) + amount))
    if (scope) budgets.setShared(scope, { raisedTo })
    else budgets.set(dayOf(tx.now), null, { raisedTo })
  }
  if (scope) reviewBudget(tx, scope)
}

const heldScopes = ({ ledger }: Snapshot): Scope[] =>
  ledger.inbox.asks().flatMap(({ key, chainId }) => (key === holdKeyOf(chainId) ? [chainId] : []))

export const budgetRules: Feature = {
  gate(snapshot, work) {
    const { chainId, sessionId } = work
    if (!chainId || work.stage === 'admit') return null
    const byPerson = work.stage === 'step' && work.personTyped
    const hold = holdFor(snapshot, chainId, sessionId) ?? (byPerson ? null : holdFor(snapshot, null, sessionId))
    // The first sender of a stopped chain must still be told of the stop. The core bounds that last turn.
    return hold && !snapshot.ledger.chains.need(chainId).stopped ? { hold } : null
  },

  on: {
    'task.created'(tx, { chainId, sender, parentId, retryOf }, { budget, reworks }) {
      const { chains, relays } = tx.ledger
      const earlierId = relays.get(retryOf ?? reworks ?? '')?.chainId
      if (earlierId && earlierId !== chainId) shareBudget(tx, earlierId, chainId)
      if (budget === undefined) return
      if (sender !== USER && (parentId !== null || chains.need(chainId).createdAt !== tx.now)) {
        throw new HiveError(
          'INVALID_ARGUMENT',
          "A budget is for a new chain, and this session already works in one. Send it without: that chain's budget covers it.",
        )
      }
      setBudget(tx, chainId, budget)
    },

    'item.opened'(tx, { key, chainId }) {
      if (key !== holdKeyOf(chainId)) return
      reviewHold(tx, chainId)
      if (!chainId) tx.emit({ type: 'tick-at', at: nextMidnight(tx.now) })
    },

    'chain.ended'(tx, { id }) {
      for (const scope of [id, null]) reviewHold(tx, scope)
    },

    'hold.answered'(tx, hold, { decision, amount }) {
      if (hold.detail.reason !== 'budget') return
      if (decision !== 'deny') letContinue(tx, hold, amount)
      else
        for (const id of hold.chainId ? [hold.chainId] : tx.ledger.chains.running().map(chain => chain.id))
          stopChain(tx, id)
    },

    // A restart may have brought a new day, a higher budget or other prices.
    tick(tx) {
      for (const scope of heldScopes(tx)) reviewHold(tx, scope)
      if (heldScopes(tx).includes(null)) tx.emit({ type: 'tick-at', at: nextMidnight(tx.now) })
    },
  },
}
