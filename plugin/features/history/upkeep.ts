import type { Ledger } from '../../ledger/ledger.ts'
import {
  chainAfter,
  hasUnfinishedWork,
  type RetentionRules,
  removeSomeLooseItems,
  removeSomeOfChain,
} from '../../ledger/retention.ts'
import { chore, START_DELAY_MS } from './chore.ts'
import { indexSomeRelays } from './relay-index.ts'

export const DAY_MS = 24 * 60 * 60 * 1000
const SWEEP_EVERY_MS = 60 * 60 * 1000

function* indexRelays(ledger: Ledger): Generator<void> {
  while (indexSomeRelays(ledger)) yield
}

/** Looks again before each step, because a chain can come back into use between two of them. */
function* removeExpired(ledger: Ledger, endedBefore: number, rules: RetentionRules): Generator<void> {
  const isInUse = (chainId: string): boolean =>
    [hasUnfinishedWork, ...rules.chainUses].some(use => use(ledger, chainId))
  let passed = 0
  for (let chain = chainAfter(ledger, 0); chain && chain.createdAt < endedBefore; chain = chainAfter(ledger, passed)) {
    const expired = chain.endedAt !== null && chain.endedAt < endedBefore
    if (!expired || isInUse(chain.id) || removeSomeOfChain(ledger, chain)) passed = chain.seq
    yield
  }
  while (removeSomeLooseItems(ledger, endedBefore)) yield
  for (const expire of rules.expiries) yield expire(ledger, endedBefore)
}

/** Keeps the relay index current and applies `retentionDays`. Gives the function that stops both. */
export function startUpkeep(
  ledger: Ledger,
  retentionDays: number | undefined,
  rules: RetentionRules,
  report: (fault: unknown) => void,
): () => void {
  const indexing = chore(() => indexRelays(ledger), report)
  const stops = [indexing.stop, ledger.onChange(indexing.ask)]
  indexing.ask()
  if (retentionDays !== undefined) {
    const keptMs = retentionDays * DAY_MS
    const sweep = chore(() => removeExpired(ledger, Date.now() - keptMs, rules), report)
    const clock = setInterval(sweep.ask, Math.min(SWEEP_EVERY_MS, Math.max(keptMs, START_DELAY_MS))).unref()
    stops.push(sweep.stop, () => clearInterval(clock))
    sweep.ask()
  }
  return () => {
    for (const stop of stops) stop()
  }
}
