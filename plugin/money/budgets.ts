// Budgets for a chain and for a day, as a case of the gate.

import { pricedPartOf, rounded } from '../../lib/contract/costs.ts'
import { HiveError } from '../../lib/contract/errors.ts'
import { Budget } from '../../lib/contract/money.ts'
import { USER } from '../../lib/contract/vocabulary.ts'
import type { Feature } from '../core/feature.ts'
import { touches } from '../core/follow-up.ts'
import type { Move, View } from '../core/move.ts'
import { stopChain } from '../core/rules/control.ts'
import type { NewHold } from '../core/rules/gate.ts'
import { usesOf } from '../ledger/money.ts'
import { dayOf, nextMidnight } from './days.ts'
import { costOf } from './prices.ts'

/** Whose budget it is: a chain's id, or null for today's. */
type Scope = string | null

const holdKeyOf = (scope: Scope): string => `budget:${scope ?? 'day'}`
const ownerOf = ({ now }: View, scope: Scope): string => scope ?? dayOf(now)

/** `step` is what it began as, and what each Continue adds. Null where there is no budget. */
export function budgetOf(view: View, scope: Scope): { limit: number; step: number } | null {
  const usual = scope ? view.config.maxChainCost : view.config.maxDailyCost
  if (!scope && usual === undefined) return null
  const row = view.ledger.budgets.get(ownerOf(view, scope))
  const step = row?.given ?? usual
  return step === undefined ? null : { step, limit: Math.max(step, row?.raisedTo ?? 0) }
}

const spentBy = (view: View, scope: Scope): number =>
  pricedPartOf(costOf(view.config.prices, usesOf(view.ledger, ownerOf(view, scope))))

/** The figures of a budget that is spent. */
function overrun(view: View, scope: Scope): { limit: number; used: number } | null {
  const budget = budgetOf(view, scope)
  if (!budget) return null
  const used = spentBy(view, scope)
  return used >= budget.limit ? { limit: budget.limit, used } : null
}

function holdFor(view: View, scope: Scope, sessionId: string): NewHold | null {
  const figures = overrun(view, scope)
  if (!figures) return null
  return {
    key: holdKeyOf(scope),
    title: scope ? 'A chain spent its budget' : "Today's budget is spent",
    sessionId,
    chainId: scope,
    excerpt: scope ? view.ledger.chains.need(scope).label : '',
    detail: { reason: 'budget', ...figures, currency: view.config.currency },
  }
}

/** Keeps a hold's figures true, and withdraws it once its budget has room or it keeps no work back. */
export function reviewHold(move: Move, scope: Scope): void {
  const { inbox, chains } = move.ledger
  const ask = inbox.askByKey(holdKeyOf(scope))
  const hold = ask && inbox.need(ask.id)
  if (hold?.kind !== 'hold') return
  const figures = chains.anyRunning(scope) && overrun(move, scope)
  if (!figures) inbox.close(hold, 'withdrawn', move.now)
  else if (figures.used !== hold.detail.used || figures.limit !== hold.detail.limit) {
    inbox.update(hold, { detail: { ...hold.detail, ...figures } })
  }
}

export function setBudget(move: Move, chainId: string, amount: number): void {
  if (!Budget.safeParse(amount).success) {
    throw new HiveError('INVALID_ARGUMENT', `A budget is a number above 0, in ${move.config.currency}, such as 5.`)
  }
  move.ledger.budgets.set(chainId, chainId, { given: amount, raisedTo: 0 })
  move.ledger.chains.announce(move.ledger.chains.need(chainId))
  reviewHold(move, chainId)
}

const heldScopes = ({ ledger }: View): Scope[] =>
  ledger.inbox.asks().flatMap(({ key, chainId }) => (key === holdKeyOf(chainId) ? [chainId] : []))

export const budgetRules: Feature = {
  gate(view, work) {
    const { chainId, sessionId } = work
    if (!chainId || work.stage === 'admit') return null
    const byPerson = work.stage === 'step' && work.personTyped
    const hold = holdFor(view, chainId, sessionId) ?? (byPerson ? null : holdFor(view, null, sessionId))
    // The first sender of a stopped chain must still be told of the stop.
    return hold && !view.ledger.chains.need(chainId).stopped ? { hold } : null
  },

  onRelay(move, { chainId, sender, parentId, retryOf }, { budget }) {
    const { budgets, chains, relays } = move.ledger
    const earlierChain = retryOf && relays.get(retryOf)?.chainId
    const amount = earlierChain && earlierChain !== chainId ? budgets.get(earlierChain)?.given : budget
    if (amount === undefined || amount === null) return
    if (sender !== USER && (parentId !== null || chains.need(chainId).createdAt !== move.now)) {
      throw new HiveError(
        'INVALID_ARGUMENT',
        "A budget is for a new chain, and this session already works in one. Send it without: that chain's budget covers it.",
      )
    }
    setBudget(move, chainId, amount)
  },

  onWrite(move, write) {
    const { chains, inbox } = move.ledger
    if (inbox.owns(write) && write.how === 'added' && write.row.key === holdKeyOf(null)) {
      move.emit({ type: 'tick-at', at: nextMidnight(move.now) })
    }
    if (!chains.owns(write) || !touches(write, 'endedAt', 'stopped')) return
    for (const scope of [write.row.id, null]) reviewHold(move, scope)
  },

  onAnswer(move, { detail, chainId: scope }, decision) {
    if (detail.reason !== 'budget') return
    const { budgets, chains } = move.ledger
    if (decision === 'deny') {
      for (const id of scope ? [scope] : chains.running().map(chain => chain.id)) stopChain(move, id)
      return
    }
    const raisedTo = rounded(spentBy(move, scope) + (budgetOf(move, scope)?.step ?? 0))
    budgets.set(ownerOf(move, scope), scope, { raisedTo })
    if (scope) chains.announce(chains.need(scope))
  },

  tick(move) {
    for (const scope of heldScopes(move)) reviewHold(move, scope)
  },

  nextTick(view) {
    const scopes = heldScopes(view)
    // A restart may have brought a new day, a higher budget or lower prices.
    if (scopes.some(scope => !overrun(view, scope))) return view.now
    return scopes.includes(null) ? nextMidnight(view.now) : undefined
  },
}
