import type { Chain, Relay, Usage } from '../../../lib/contract/relays.ts'
import { clip } from '../../../lib/contract/text.ts'
import { type ChainState, LIMITS } from '../../../lib/contract/vocabulary.ts'
import type { ChainRow } from '../../ledger/chains.ts'
import type { RelayRow, RelayTexts } from '../../ledger/relays.ts'

export type TitleOf = (sessionId: string) => string

const usageOf = ({ turns, tokens, queuedMs, workingMs, waitingMs, personMs }: Usage): Usage => ({
  turns,
  tokens,
  queuedMs,
  workingMs,
  waitingMs,
  personMs,
})

export function relayView(row: RelayRow, texts: RelayTexts, titleOf: TitleOf, brief: boolean): Relay {
  const shown = (text: string): string => (brief ? clip(text, LIMITS.briefChars) : text)
  return {
    id: row.id,
    chainId: row.chainId,
    parentId: row.parentId,
    hop: row.hop,
    from: row.sender,
    fromTitle: titleOf(row.sender),
    to: row.target,
    toTitle: titleOf(row.target),
    label: row.label,
    text: shown(texts.text),
    mode: row.mode,
    expectReply: row.expectReply,
    question: row.question,
    via: row.via,
    callId: row.callId,
    state: row.state,
    waitingFor: row.waitingFor,
    holdId: row.holdId,
    ...(texts.reply !== null && { reply: { text: shown(texts.reply), late: row.late } }),
    ...(row.errorCode !== null && { error: { code: row.errorCode, message: row.errorMessage ?? '' } }),
    ...(texts.lateResult !== null && { lateResult: shown(texts.lateResult) }),
    clipped: [texts.text, texts.reply, texts.lateResult].some(text => text !== null && shown(text) !== text),
    retryOf: row.retryOf,
    retriedAs: row.retriedAs,
    createdAt: row.createdAt,
    endedAt: row.endedAt,
    timeline: row.timeline,
    usage: usageOf(row),
  }
}

function chainState(row: ChainRow, held: boolean): ChainState {
  if (row.stopped) return 'stopped'
  if (row.open === 0) return 'ended'
  return held ? 'held' : 'open'
}

export const chainView = (row: ChainRow, held: boolean, titleOf: TitleOf): Chain => ({
  id: row.id,
  label: row.label,
  from: row.sender,
  fromTitle: titleOf(row.sender),
  state: chainState(row, held),
  relays: row.relays,
  open: row.open,
  failed: row.failed,
  hops: row.hops,
  allowance: { hops: row.maxHops, relays: row.maxRelays, tokens: row.maxTokens },
  usage: usageOf(row),
  createdAt: row.createdAt,
  endedAt: row.endedAt,
})
