// A named member takes no task while it owes a reply. So members that all wait for their own pool wait for ever.

import { isOpenRequest } from '../../core/public.ts'
import type { Snapshot } from '../../core/transaction.ts'
import type { RelayRow } from '../../ledger/relays.ts'
import { poolAt } from './directory.ts'

/** Whether some member will ever be free for a task that is queued in a pool. */
export function canBeTaken({ ledger }: Snapshot, task: RelayRow, isPresent: (member: string) => boolean): boolean {
  // One look at each is enough. A second would mean that it waits for itself, or was found stuck already.
  const answers = new Map<string, boolean>()
  const once = (id: string, find: () => boolean): boolean => {
    if (!answers.has(id)) answers.set(id, false).set(id, find())
    return answers.get(id) as boolean
  }

  const getsFree = (member: string): boolean =>
    once(member, () => [...ledger.relays.takenBy(member), ...ledger.relays.waitedOnBy(member)].every(canEnd))

  function canEnd(relay: RelayRow): boolean {
    return once(relay.id, () => {
      const workers = poolAt(ledger, relay.target)?.workers
      if (workers?.kind !== 'named') return ledger.relays.childrenOf(relay.id).filter(isOpenRequest).every(canEnd)
      const takes = (member: string): boolean => relay.via === 'review' || getsFree(member)
      return workers.members.some(member => member !== relay.sender && isPresent(member) && takes(member))
    })
  }

  return canEnd(task)
}
