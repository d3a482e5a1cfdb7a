// How far a chain may go before a person is asked.

import { headlineOf } from '../../../lib/contract/text.ts'
import type { ChainRow } from '../../ledger/chains.ts'
import { newId } from '../../ledger/ids.ts'
import { allowanceHoldOf, type Hold, holdFor, wantsMoreTokens } from './holds.ts'
import { isOutOfTokens } from './states.ts'
import type { Step } from './step.ts'

export const NO_USAGE = { turns: 0, tokens: 0, queuedMs: 0, workingMs: 0, waitingMs: 0, personMs: 0 } as const

export function beginChain({ ledger, config, now }: Step, sender: string, firstText: string): ChainRow {
  return ledger.chains.add({
    id: newId('c'),
    label: headlineOf(firstText),
    sender,
    stopped: false,
    relays: 0,
    open: 0,
    failed: 0,
    hops: 0,
    maxHops: config.maxHops,
    maxRelays: config.maxChainRelays,
    maxTokens: config.maxChainTokens,
    ...NO_USAGE,
    createdAt: now,
    endedAt: now,
  })
}

/** The chain's hold, where a relay at this hop and place in its count would pass the allowance. */
export function holdPastAllowance(
  step: Step,
  chain: ChainRow,
  { hop, ordinal, sessionId }: { hop: number; ordinal: number; sessionId: string },
): Hold | undefined {
  const passed = [
    { when: hop > chain.maxHops, reason: 'hops', limit: chain.maxHops },
    { when: ordinal > chain.maxRelays, reason: 'relays', limit: chain.maxRelays },
    { when: isOutOfTokens(chain), reason: 'tokens', limit: chain.maxTokens },
  ] as const
  const first = passed.find(({ when }) => when)
  if (!first) return undefined
  const detail = { reason: first.reason, limit: first.limit }
  return holdFor(step, allowanceHoldOf(chain.id), { sessionId, chainId: chain.id, excerpt: chain.label, detail })
}

/** Tokens run out in the middle of a turn, so that hold comes without a send. */
export function reviewAllowance(step: Step, chainId: string): void {
  const { chains, inbox, relays, turns } = step.ledger
  const chain = chains.need(chainId)
  if (wantsMoreTokens(step, chainId)) {
    const spender = turns.inChain(chainId)[0]?.sessionId ?? relays.sentAtRoot(chainId)[0]?.target ?? chain.sender
    holdPastAllowance(step, chain, { hop: 0, ordinal: 0, sessionId: spender })
  } else if (chain.stopped || isOutOfTokens(chain)) {
    const hold = inbox.openByKey(allowanceHoldOf(chainId))
    if (hold) step.stale.holds.add(hold.id)
  }
}

export function renewAllowance({ ledger, config }: Step, chain: ChainRow): void {
  ledger.chains.update(chain, {
    maxHops: Math.min(chain.hops, chain.maxHops) + config.maxHops,
    maxRelays: Math.min(chain.relays, chain.maxRelays) + config.maxChainRelays,
    maxTokens: chain.tokens + config.maxChainTokens,
  })
}
