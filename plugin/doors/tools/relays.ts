// A session's view of its own relays, which outlasts its context: list, read in full, cancel.

import { z } from 'zod'
import type { List } from '../../../lib/contract/common.ts'
import { HiveError } from '../../../lib/contract/errors.ts'
import type { Relay } from '../../../lib/contract/relays.ts'
import { standingOfReply } from '../../../lib/contract/standing.ts'
import { labelOf } from '../../../lib/contract/text.ts'
import { Verification } from '../../../lib/contract/verification.ts'
import { RELAY_STATES } from '../../../lib/contract/vocabulary.ts'
import type { HostTool } from '../../agents/dsh/host.ts'
import type { Relays } from '../../core/types.ts'
import { quotesWorker } from '../../core/wording.ts'
import type { RelayHistory } from '../../features/history/types.ts'
import type { Hive } from '../../hive.ts'
import { defineOkTool } from './define.ts'
import { fitPage, renderQuoting, textPage } from './paging.ts'
import { Name } from './schema.ts'

const PAGE_SIZE = 60

const Summary = z.object({
  relayId: z.string(),
  to: z.string(),
  title: z.string(),
  task: z.string(),
  state: z.enum(RELAY_STATES),
  notice: z.boolean().optional(),
  verification: Verification.optional(),
  standing: z.string().optional(),
  blocker: z.looseObject({ reason: z.string() }).optional(),
  retriedAs: z.string().optional(),
  error: z.string().optional(),
  reply: z.string().optional(),
})

function summaryOf(relay: Relay): z.infer<typeof Summary> {
  return {
    relayId: relay.id,
    to: relay.to,
    title: relay.toTitle,
    task: labelOf(relay.label),
    state: relay.state,
    notice: relay.kind === 'notice' || undefined,
    verification: relay.verification ?? undefined,
    standing: standingOfReply(relay) ?? undefined,
    blocker: relay.blocker ?? undefined,
    retriedAs: relay.retriedAs ?? undefined,
    error: relay.error && `${relay.error.code}: ${relay.error.message}`,
    reply: relay.reply?.text,
  }
}

/** The open relays, then the ended ones. A cursor is the part it points into, a colon, and that part's own cursor. */
function sentBy(history: RelayHistory, from: string, limit: number, cursor = 'open:'): List<Relay> {
  const [, state, position] = /^(open|ended):(.*)$/.exec(cursor) ?? []
  if (state !== 'open' && state !== 'ended') {
    throw new HiveError(
      'INVALID_ARGUMENT',
      'cursor must be the nextCursor of the page before. Leave it out to start over.',
    )
  }
  const { items, nextCursor } = history.relays({ from, state, limit, cursor: position || undefined, brief: true })
  if (nextCursor) return { items, nextCursor: `${state}:${nextCursor}` }
  if (state === 'ended') return { items, nextCursor: null }
  if (items.length === limit) return { items, nextCursor: 'ended:' }
  const ended = sentBy(history, from, limit - items.length, 'ended:')
  return { items: [...items, ...ended.items], nextCursor: ended.nextCursor }
}

/** Its sender reads what came back, as does whoever has a task after it. Its target reads the task again. */
function textFor(sessionId: string, relay: Relay, { isPassedTo }: Hive['dependencies']): string | undefined {
  const failure = relay.error && quotesWorker(relay.error.code) ? relay.error.message : undefined
  if (relay.from === sessionId || isPassedTo(sessionId, relay.id))
    return relay.reply?.text ?? failure ?? relay.lateResult
  // Mail that a guard holds, or that was cancelled, must not reach its target by this way.
  if (relay.to === sessionId && ['working', 'waiting', 'replied', 'done'].includes(relay.state)) return relay.text
  throw new HiveError(
    'FORBIDDEN',
    `Relay ${relay.id} is not yours. Call list_relays with no arguments to see those that are.`,
  )
}

export function listRelaysTool({ history, dependencies }: Hive): HostTool {
  return defineOkTool({
    name: 'list_relays',
    description:
      'List what you sent, open ones first, with the start of each reply. Use it after losing context, not to poll. ' +
      'With relayId, read that reply in full.',
    input: z.strictObject({
      relayId: Name.optional(),
      offset: z.number().int().min(0).optional().describe('Where to read on in a long reply'),
      cursor: z.string().optional().describe('nextCursor of the page before'),
    }),
    output: z.object({
      ok: z.literal(true),
      relays: z.array(Summary),
      nextCursor: z.string().optional(),
      text: z.string().optional(),
      nextOffset: z.number().optional(),
    }),
    concurrent: true,
    run({ relayId, offset = 0, cursor }, call) {
      if (relayId === undefined) {
        const list = (limit: number): { relays: z.infer<typeof Summary>[]; nextCursor?: string } => {
          const { items, nextCursor } = sentBy(history, call.sessionId, limit, cursor)
          return { relays: items.map(summaryOf), nextCursor: nextCursor ?? undefined }
        }
        return { ok: true as const, ...fitPage(PAGE_SIZE, list, JSON.stringify) }
      }
      const text = textFor(call.sessionId, history.relay(relayId), dependencies)
      const relays = [{ ...summaryOf(history.relay(relayId, { brief: true })), reply: undefined }]
      if (text === undefined) return { ok: true as const, relays }
      if (offset >= text.length) {
        throw new HiveError('INVALID_ARGUMENT', `offset must be below ${text.length}, the length of the text.`)
      }
      return { ok: true as const, relays, ...textPage(text, offset) }
    },
    render({ text, nextOffset, ...list }) {
      const [relay] = list.relays
      return relay && text !== undefined ? renderQuoting(relay, { text, nextOffset }) : JSON.stringify(list)
    },
  })
}

export function cancelRelayTool(relays: Relays): HostTool {
  return defineOkTool({
    name: 'cancel_relay',
    description: 'Cancel a task that you sent, and all that was delegated for it. No reply follows.',
    input: z.strictObject({ relayId: Name.describe('A relayId, or "all" for every open one of yours') }),
    output: z.object({ ok: z.literal(true), count: z.number(), cancelled: z.array(z.string()) }),
    run({ relayId }, call) {
      const cancelled =
        relayId.toLowerCase() === 'all'
          ? relays.cancelAllFrom(call.sessionId)
          : [relays.cancel(relayId, call.sessionId)]
      return { ok: true as const, count: cancelled.length, cancelled: cancelled.map(relay => relay.id) }
    },
  })
}
