import type { HoldAnswer, InboxItemOf } from '../contract/inbox.ts'
import type { HoldReason } from '../contract/vocabulary.ts'
import type { inbox } from '../messages/inbox.ts'

type DecisionName = keyof typeof inbox.decision

/** What each decision is called. One that has no name here is not offered. */
type DecisionNames = Partial<Record<HoldAnswer['decision'], DecisionName>>

type HoldName = HoldReason | 'setupOutage' | 'dailyBudget' | 'uncountable' | 'taskTokens'

/** What a hold is worded by. A budget's hold that belongs to no chain is the day's. */
export function holdNameOf({ detail, chainId, relayId }: InboxItemOf<'hold'>): HoldName {
  if (detail.reason === 'tokens' && relayId) return 'taskTokens'
  if (detail.unpriced) return 'uncountable'
  if (detail.reason === 'outage' && detail.command) return 'setupOutage'
  return detail.reason === 'budget' && !chainId ? 'dailyBudget' : detail.reason
}

const ALLOWANCE: DecisionNames = { allow: 'continue', deny: 'stopChain' }
const CROSSING: DecisionNames = { allow: 'allowOnce', always: 'always', deny: 'deny' }

const BY_HOLD: Record<HoldName, DecisionNames> = {
  hops: ALLOWANCE,
  relays: ALLOWANCE,
  tokens: ALLOWANCE,
  budget: ALLOWANCE,
  uncountable: { allow: 'uncounted', deny: 'stopChain' },
  taskTokens: { allow: 'continue', deny: 'cancelTask' },
  outage: { allow: 'keepWaiting', deny: 'stop' },
  setupOutage: { allow: 'keepWaiting', deny: 'stop' },
  check: { allow: 'continue', deny: 'stopChain' },
  fault: { allow: 'retry', deny: 'stopChain' },
  workspace: CROSSING,
  permissions: CROSSING,
  dailyBudget: { allow: 'continue', deny: 'stop' },
  quota: { allow: 'retry', deny: 'stop' },
  stopped: { allow: 'continue', deny: 'cancelTask' },
}

export const decisionsOf = (item: InboxItemOf<'approval' | 'hold'>): DecisionNames =>
  item.kind === 'hold' ? BY_HOLD[holdNameOf(item)] : { allow: 'allow', deny: 'deny' }
