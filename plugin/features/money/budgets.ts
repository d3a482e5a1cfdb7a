// Budgets for a chain and for a day, as a case of the gate.

import { pricedPartOf, rounded } from '../../../lib/contract/costs.ts'
import { HiveError } from '../../../lib/contract/errors.ts'
import { Budget } from '../../../lib/contract/money.ts'
import { USER } from '../../../lib/contract/vocabulary.ts'
import type { Feature } from '../../core/feature.ts'
import { touches } from '../../core/follow-up.ts'
import type { NewHold } from '../../core/public.ts'
import { stopChain } from '../../core/rules/control.ts'
import type { Snapshot, Transaction } from '../../core/transaction.ts'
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
  tx.ledger.chains.announce(tx.ledger.chains.need(chainId))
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

  onRelay(tx, { chainId, sender, parentId, retryOf }, { budget }) {
    const { chains, relays } = tx.ledger
    const budgets = tx.ledger.table(BudgetTable)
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

  onWrite(tx, write) {
    const { chains, inbox } = tx.ledger
    if (inbox.owns(write) && write.how === 'added' && write.row.key === holdKeyOf(null)) {
      tx.emit({ type: 'tick-at', at: nextMidnight(tx.now) })
    }
    if (!chains.owns(write) || !touches(write, 'endedAt', 'stopped')) return
    for (const scope of [write.row.id, null]) reviewHold(tx, scope)
  },

  onAnswer(tx, { detail, chainId: scope }, decision) {
    if (detail.reason !== 'budget') return
    const { chains } = tx.ledger
    const budgets = tx.ledger.table(BudgetTable)
    if (decision === 'deny') {
      for (const id of scope ? [scope] : chains.running().map(chain => chain.id)) stopChain(tx, id)
      return
    }
    const raisedTo = rounded(spentBy(tx, scope) + (budgetOf(tx, scope)?.step ?? 0))
    budgets.set(ownerOf(tx, scope), scope, { raisedTo })
    if (scope) chains.announce(chains.need(scope))
  },

  tick(tx) {
    for (const scope of heldScopes(tx)) reviewHold(tx, scope)
  },

  nextTick(snapshot) {
    const scopes = heldScopes(snapshot)
    // A restart may have brought a new day, a higher budget or lower prices.
    if (scopes.some(scope => !overrun(snapshot, scope))) return snapshot.now
    return scopes.includes(null) ? nextMidnight(snapshot.now) : undefined
  },
}
