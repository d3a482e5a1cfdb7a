// Holds as inbox items. The gate raises them and the core acts on their answers; this says what each one covers.

import type { HoldDetail } from '../../../lib/contract/inbox.ts'
import { CROSSING_HOLDS, type HoldReason, LIMITS } from '../../../lib/contract/vocabulary.ts'
import { blockerOf } from '../../core/public.ts'
import type { Covered, ItemRow } from '../../ledger/inbox.ts'
import type { Crossing, RelayRow } from '../../ledger/relays.ts'
import { describeBudgetHold } from '../money/wording.ts'
import { holdAnswer } from './answers.ts'
import type { ItemKind } from './kinds.ts'
import type { InboxNeeds } from './needs.ts'

const SAMPLE_SIZE = 5

const isCrossing = (reason: HoldReason): boolean => CROSSING_HOLDS.some(kind => kind === reason)

const listed = ({ sample, rest = [] }: HoldDetail): HoldDetail['sample'] => [...sample, ...rest]

export function holdKind({ ledger, sessions, engine, relays: core }: InboxNeeds): ItemKind<'hold'> {
  /** The open relays that a hold keeps back, held by it or not: those whose blocker it is. */
  function blockedBy(hold: ItemRow<'hold'>): RelayRow[] {
    if (hold.closedAt !== null) return []
    const snapshot = engine.snapshot()
    const inReach = hold.chainId ? ledger.relays.openInChain(hold.chainId) : ledger.relays.open()
    return inReach.filter(relay => {
      const blocker = blockerOf(snapshot, relay)
      return blocker?.reason === 'person' && blocker.itemId === hold.id
    })
  }

  /** The relays that an answer to the hold decides. */
  function coveredBy(hold: ItemRow<'hold'>, blocked: RelayRow[]): RelayRow[] {
    if (hold.detail.reason !== 'stopped') return blocked
    const stopped = hold.relayId && ledger.relays.get(hold.relayId)
    return stopped ? [stopped] : []
  }

  function coverage({ detail: { reason } }: ItemRow<'hold'>, relays: RelayRow[]): Covered {
    // An answer decides the first boundary of each relay. Any further one is asked about next.
    const crossingOf = (relay: RelayRow): Crossing | undefined =>
      relay.crossings[0]?.kind === reason ? relay.crossings[0] : undefined
    const all = relays.slice(0, LIMITS.listPage).map(relay => {
      const { id, target: to, label } = relay
      const toCwd = reason === 'workspace' ? crossingOf(relay)?.destination : undefined
      return { id, to, toTitle: sessions.titleOf(to), label, ...(toCwd && { toCwd }) }
    })
    const crossings = relays.flatMap(relay => crossingOf(relay) ?? [])
    const named = (end: string): string => (reason === 'permissions' ? sessions.titleOf(end) : end)
    const pairs = [...new Map(crossings.map(each => [JSON.stringify([each.source, each.destination]), each])).values()]
    return {
      relays: relays.length,
      sample: all.slice(0, SAMPLE_SIZE),
      ...(all.length > SAMPLE_SIZE && { rest: all.slice(SAMPLE_SIZE) }),
      ...(pairs.length > 0 && {
        pairs: pairs.map(pair => ({ from: named(pair.source), to: named(pair.destination) })),
      }),
      ...(reason === 'workspace' && pairs.length > 0 && { toCwds: [...new Set(pairs.map(pair => pair.destination))] }),
    }
  }

  return {
    blocks: () => true,
    show(row) {
      const keptBack = blockedBy(row)
      const { decided, ...stored } = row.detail
      const covered = (row.closedAt !== null && decided) || coverage(row, coveredBy(row, keptBack))
      return { detail: { ...stored, ...covered }, alsoBlocks: keptBack.map(relay => relay.sender) }
    },
    // A crossing is allowed for the relays and pairs in its list. Any other answer is about the limit or the cause,
    // whatever work waits behind it, so that a busy hive cannot make a hold impossible to answer.
    subject: detail =>
      isCrossing(detail.reason)
        ? [detail.relays, listed(detail).map(relay => relay.id), detail.pairs]
        : [detail.reason, detail.limit, detail.unpriced, detail.unknown],
    decisions: row => (isCrossing(row.detail.reason) ? ['allow', 'always', 'deny'] : ['allow', 'deny']),
    describe({ detail, excerpt }) {
      const { reason, relays, pairs, used = 0, limit = 0, cause } = detail
      const tasks = listed(detail).map(({ id, toTitle, label }) => `- ${toTitle}: ${label} (${id})`)
      return [
        { heading: 'Last message', text: excerpt },
        { heading: `Holds ${relays === 1 ? 'one relay' : `${relays} relays`}`, text: tasks.join('\n') },
        { heading: 'Pairs that "always" allows', text: pairs?.map(({ from, to }) => `- ${from} to ${to}`).join('\n') },
        {
          heading: 'Tokens',
          text: reason === 'tokens' ? `${used || limit} used of ${limit}. Running work is parked.` : null,
        },
        { heading: 'Cause', text: cause },
        ...describeBudgetHold(detail),
      ]
    },
    answer(row, given) {
      const answer = holdAnswer(given)
      // Stored first, so that the closed item says what was decided.
      const detail = { ...row.detail, decided: coverage(row, coveredBy(row, blockedBy(row))) }
      ledger.transaction(() => ledger.inbox.update(ledger.inbox.need(row.id), { detail }))
      core.answerHold(row.id, answer)
    },
  }
}
