// With `approvals: deny`, a pool's workers are refused at once what they would ask a person to approve.

import { HiveError } from '../../../lib/contract/errors.ts'
import type { Engine } from '../../core/engine.ts'
import type { Snapshot } from '../../core/public.ts'
import type { ItemRow } from '../../ledger/inbox.ts'
import { promptIdOf } from '../inbox/prompts.ts'
import { quoted } from '../sessions/names.ts'
import { poolOf } from './directory.ts'
import type { PoolRow } from './queries.ts'

const DENY = { decision: 'deny' } as const

/** The task that the session works on, or that its subagent does. A turn that a person typed in asks that person. */
function taskOf({ ledger }: Snapshot, sessionId: string): string | null | undefined {
  const turn = ledger.turns.get(sessionId)
  if (turn) return turn.personTyped ? undefined : turn.relayId
  return ledger.background.of(sessionId)[0]?.relayId
}

/** Only a session's own host hears of its approvals. */
export function checkApprovals(
  { agents, titleOf }: Snapshot,
  { workers, approvals }: Pick<PoolRow, 'workers' | 'approvals'>,
): void {
  const remote =
    approvals === 'deny' && workers.kind === 'named' && workers.members.find(id => agents.runsElsewhere(id))
  if (!remote) return
  throw new HiveError(
    'INVALID_ARGUMENT',
    `${quoted(titleOf(remote))} runs on another host, and "approvals: deny" works only for workers on this one. Make the pool on that host, or leave it out.`,
  )
}

export function refuseApprovals({ use, lanes, agents }: Engine): void {
  use({
    on: {
      'item.opened'(tx, item) {
        if (item.kind !== 'approval' || !item.detail.answerable) return
        const { ledger, now } = tx
        const relayId = taskOf(tx, item.sessionId)
        const pool = relayId ? poolOf(ledger, relayId) : undefined
        if (!relayId || pool?.approvals !== 'deny') return
        const about = { relayId, chainId: ledger.relays.need(relayId).chainId }
        ledger.inbox.update(item, {
          ...about,
          detail: { ...item.detail, refusedByPool: pool.name },
        } as Partial<ItemRow>)
        ledger.inbox.close(item, 'answered', now, DENY)
        const refuse = async (): Promise<void> =>
          void (await agents.answerPrompt(item.sessionId, promptIdOf(item), DENY))
        ledger.afterCommit(() => lanes.add(`approval ${item.id}`, refuse))
      },
    },
  })
}
