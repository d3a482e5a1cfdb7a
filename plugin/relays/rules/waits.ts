// A blocking wait is only a view of a request: giving it up changes how the reply arrives, and nothing else.

import type { RelayRow } from '../../ledger/relays.ts'
import type { WaitResult } from '../types.ts'
import { isOpenRequest } from './states.ts'
import type { Step } from './step.ts'

export function giveUpWait(step: Step, request: RelayRow, result: Exclude<WaitResult, 'ended'>): void {
  const { id, sender, callId, batchId, parentId } = request
  step.ledger.relays.update(request, { waitCallId: null, late: result === 'timeout' })
  step.stale.batches.add(batchId)
  if (parentId) step.stale.requests.add(parentId)
  step.emit({ type: 'wait-over', sessionId: sender, callId: callId as string, relayId: id, result })
}

/** The sessions through which `blocked` waits for `blocker`, both included. Null where it does not. */
export function waitPath({ ledger }: Step, blocked: string, blocker: string): string[] | null {
  const seen = new Set<string>()
  const follow = (requests: RelayRow[]): string[] | null => {
    for (const request of requests) {
      if (seen.has(request.id)) continue
      seen.add(request.id)
      if (request.target === blocker) return [blocker]
      const children = ledger.relays.childrenOf(request.id).filter(isOpenRequest)
      const rest = follow([...ledger.relays.waitedOnBy(request.target), ...children])
      if (rest) return [request.target, ...rest]
    }
    return null
  }
  const path = follow(ledger.relays.waitedOnBy(blocked))
  return path && [blocked, ...path]
}
