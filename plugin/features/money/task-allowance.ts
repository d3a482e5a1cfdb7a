// Each task of a plan has `maxChainTokens` for itself and all that it sends, so that one cannot spend the others'.

import { tokensOf } from '../../core/agent-messages.ts'
import {
  allowanceUsedBy,
  extendChain,
  type Feature,
  relayAt,
  type Snapshot,
  type Transaction,
  withdraw,
} from '../../core/public.ts'
import type { RelayRow } from '../../ledger/relays.ts'
import { BudgetTable, usesOfTree } from './queries.ts'

const holdKeyOf = (taskId: string): string => `task-allowance:${taskId}`

/** The task that a plan declared, and that this relay works for. Only a declared task has no parent and no ordinal. */
function declaredTaskOf(snapshot: Snapshot, relayId: string | null): RelayRow | undefined {
  const relay = relayAt(snapshot.ledger, relayId)
  if (relay?.parentId) return declaredTaskOf(snapshot, relay.parentId)
  return relay?.ordinal === 0 ? relay : undefined
}

function figuresOf({ ledger, config }: Snapshot, taskId: string): { limit: number; used: number } {
  const uses = usesOfTree(ledger, taskId)
  const tokens = uses.reduce((sum, use) => sum + tokensOf(use), 0)
  const cachedTokens = uses.reduce((sum, use) => sum + use.cachedInput, 0)
  const limit = Math.max(config.maxChainTokens, ledger.table(BudgetTable).get(taskId)?.raisedTo ?? 0)
  return { limit, used: allowanceUsedBy({ tokens, cachedTokens }) }
}

/** A plan's only task has the whole of its chain's allowance, which the core guards. */
const hasOtherTasks = ({ ledger }: Snapshot, task: RelayRow): boolean =>
  ledger.relays.sentAtRoot(task.chainId).some(other => other.ordinal === 0 && other.id !== task.id && !other.retriedAs)

function withdrawHold({ ledger, now }: Transaction, { id }: Pick<RelayRow, 'id'>): void {
  const hold = ledger.inbox.askByKey(holdKeyOf(id))
  if (hold) ledger.inbox.close(ledger.inbox.need(hold.id), 'withdrawn', now)
}

export const taskAllowanceRules: Feature = {
  gate(snapshot, { stage, chainId, relayId, sessionId }) {
    if (!chainId || stage === 'admit') return null
    const chain = snapshot.ledger.chains.need(chainId)
    if (chain.stopped || allowanceUsedBy(chain) < snapshot.config.maxChainTokens) return null
    const task = declaredTaskOf(snapshot, relayId)
    if (!task) return null
    const figures = figuresOf(snapshot, task.id)
    if (figures.used < figures.limit || !hasOtherTasks(snapshot, task)) return null
    const about = { sessionId, chainId, relayId: task.id, excerpt: task.label }
    const title = 'A task reached its token limit'
    const detail = { reason: 'tokens', ...figures } as const
    return { hold: { key: holdKeyOf(task.id), title, ...about, detail }, oneTask: true }
  },

  on: {
    'task.ended': withdrawHold,
    'task.voided': withdrawHold,

    'hold.answered'(tx, { key, relayId }, { decision }) {
      if (!relayId || key !== holdKeyOf(relayId)) return
      const { ledger, config } = tx
      const task = ledger.relays.need(relayId)
      if (decision === 'deny') return withdraw(tx, task, 'A person stopped it at its token limit.')
      const { limit, used } = figuresOf(tx, relayId)
      const raisedTo = used + config.maxChainTokens
      const chain = ledger.chains.need(task.chainId)
      ledger.table(BudgetTable).set(relayId, chain.id, { raisedTo })
      extendChain(tx, chain, 0, chain.maxTokens + Math.max(0, raisedTo - limit))
    },

    // A restart may have brought a higher `maxChainTokens`.
    tick(tx) {
      for (const { key, relayId } of tx.ledger.inbox.openOfKind('hold')) {
        if (!relayId || key !== holdKeyOf(relayId)) continue
        const { limit, used } = figuresOf(tx, relayId)
        if (used < limit) withdrawHold(tx, { id: relayId })
      }
    },
  },
}
