// A hold is an inbox item that keeps relays or mail back until a person decides.

import type { HoldReason } from '../../../lib/contract/vocabulary.ts'
import type { ItemRow, NewItem } from '../../ledger/inbox.ts'
import { isUnread } from './mailbox.ts'
import { isOutOfTokens, reviewDeadline } from './states.ts'
import type { Step } from './step.ts'

export type Hold = ItemRow<'hold'>

const TITLES: Record<HoldReason, string> = {
  hops: 'A chain reached its hop limit',
  relays: 'A chain reached its relay limit',
  tokens: 'A chain reached its token limit',
  workspace: 'Send to another workspace?',
  permissions: 'Send to a session with wider permissions?',
  quota: "The model's quota or key failed, so dispatch is paused",
  stopped: 'A task was stopped in DSH',
}

/** Gives the open hold with this key, and raises it if there is none. */
export function holdFor(step: Step, key: string, item: Omit<NewItem<'hold'>, 'kind' | 'title' | 'createdAt'>): Hold {
  const { inbox } = step.ledger
  const open = inbox.openByKey(key) as Hold | undefined
  if (open) return open
  const hold = inbox.raise({ ...item, kind: 'hold', key, title: TITLES[item.detail.reason], createdAt: step.now })
  reviewPausedMail(step, hold)
  return hold
}

export function closeHold(step: Step, hold: Hold, answer: Hold['answer']): void {
  step.ledger.inbox.close(hold, answer ? 'answered' : 'withdrawn', step.now, answer)
  reviewPausedMail(step, hold)
  for (const sessionId of step.ledger.mail.sessionsWithUnread()) step.emit({ type: 'dispatch', sessionId })
}

function reviewPausedMail(step: Step, { detail, sessionId, chainId }: Hold): void {
  const { relays } = step.ledger
  if (detail.reason === 'workspace' || detail.reason === 'permissions') return
  const affected =
    detail.reason === 'stopped' ? relays.openTo(sessionId) : chainId ? relays.inChain(chainId) : relays.open()
  for (const relay of affected) reviewDeadline(step, relay)
}

/** Whether a chain has spent its tokens and would spend more. */
export function wantsMoreTokens({ ledger }: Step, chainId: string): boolean {
  const chain = ledger.chains.need(chainId)
  if (!isOutOfTokens(chain)) return false
  return chain.open > 0 || ledger.turns.inChain(chainId).length > 0 || ledger.mail.inChain(chainId).some(isUnread)
}

/** Withdraws a hold that no longer keeps anything back. */
export function reviewHold(step: Step, holdId: string): void {
  const { inbox, relays } = step.ledger
  const hold = inbox.need(holdId) as Hold
  if (hold.closedAt !== null) return
  const isAllowance = hold.chainId !== null && hold.key === allowanceHoldOf(hold.chainId)
  const needed = relays.countHeldBy(holdId) > 0 || (isAllowance && wantsMoreTokens(step, hold.chainId as string))
  if (needed) inbox.announce(hold)
  else closeHold(step, hold, null)
}

export const allowanceHoldOf = (chainId: string): string => `allowance:${chainId}`
