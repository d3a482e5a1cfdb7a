// DSH's messages, written and read.

import { randomUUID } from 'node:crypto'
import { clip, oneLine } from '../../../lib/contract/text.ts'
import type { Input, Letter, ModelUse } from '../../core/agent-messages.ts'
import type { Block, Header, LogEvent, Message, ModelRoute, Usage } from './dsh.ts'

export const PLUGIN = 'dsh-session-hive'

/** From this log format on, a plugin is a kind of source, and the kind `plugin` fails the turn. */
const OWN_KINDS_FORMAT = 4

/** DSH bounds a summary at 120 UTF-16 units, and a character may take two. */
const SUMMARY_UNITS = 120

/** A subagent's end, and what it says on the way: `subagent-report`, which 0.2 calls `agent-message`. */
const SUBAGENT_SOURCES = new Set(['subagent-settled', 'subagent-report', 'agent-message'])

export function toMessage({ id, text, summary, card }: Letter, header: Header): Message {
  const origin = header.version >= OWN_KINDS_FORMAT ? { kind: `plugin:${PLUGIN}` } : { kind: 'plugin', plugin: PLUGIN }
  const line = clip(oneLine(summary), SUMMARY_UNITS - 1)
  const fitted = line.length > SUMMARY_UNITS ? clip(line, SUMMARY_UNITS / 2 - 1) : line
  return {
    id,
    role: 'user',
    content: [{ type: 'text', text }],
    source: { ...origin, form: 'notice', summary: fitted, hive: card },
  }
}

const isFrom = ({ source }: Message, plugin: string): boolean =>
  source.kind === 'plugin' ? source.plugin === plugin : source.kind === plugin || source.kind === `plugin:${plugin}`

export const isMail = (message: Message): boolean => isFrom(message, PLUGIN)

export const textOf = (blocks: readonly Block[]): string =>
  blocks.map(block => (block.type === 'text' ? block.text : '')).join('')

/** Null for the context that the host adds by itself. */
export function inputOf(message: Message): Input | null {
  const { kind, senderSessionId, hive, goalId, round, revision = 0, callId } = message.source
  if (kind === 'user') return { kind: 'person', text: textOf(message.content) }
  if (isMail(message)) return { kind: 'mail', id: message.id, ...(hive && { card: hive }) }
  if (kind === 'user-question-reply' && callId) return { kind: 'late-answer', callId }
  if (kind === 'goal' && round && goalId) return { kind: 'goal', goal: { id: goalId, revision } }
  if (SUBAGENT_SOURCES.has(kind)) return { kind: 'background', workId: senderSessionId ?? null }
  if (isFrom(message, 'schedule')) {
    const text = textOf(message.content)
    // DSH 0.2 tells of an edit with the same source. That is context, and starts no turn.
    if (text.startsWith('[SCHEDULE CHANGE]')) return null
    const workId = /^(?:schedule_id_json: |reminders_json: \[\{"schedule_id":)"([^"]+)"/m.exec(text)?.[1]
    return { kind: 'background', workId: workId ?? null }
  }
  if (!isFrom(message, 'tool-jobs')) return null
  return { kind: 'background', workId: /^background job (\S+-\S+)/.exec(textOf(message.content))?.[1] ?? null }
}

/** From log format 4 a result is a message of its own. Before, it is the one block of a user message. */
export function resultOf({ data: { message } }: LogEvent<'tool/result'>): {
  callId: string
  content: readonly Block[]
  failed: boolean
} {
  const body = message.role === 'tool' ? message : message.content[0]
  const callId = message.toolCallId ?? message.source.callId ?? ''
  return { callId, content: body?.content ?? [], failed: body?.isError === true }
}

/** Compaction and pruning log their rewrites as messages too. Nobody said or read those. */
export const isRewrite = (event: LogEvent): boolean => typeof event.surfaceOp === 'object'

export function toModelUse({ provider = '', model = '' }: Partial<ModelRoute>, usage: Usage | undefined): ModelUse {
  const { inputTokens = 0, cacheReadTokens = 0, cacheWriteTokens: cacheWrite = 0, outputTokens = 0 } = usage ?? {}
  const counts = { input: inputTokens + cacheWrite, cachedInput: cacheReadTokens, output: outputTokens }
  return { provider, model, ...counts, ...(cacheWrite > 0 && { cacheWrite }) }
}

/** Null where the provider gave no figures, or only zeros. A response that was cut short is not expected to have any. */
export function modelUseOf({ data: { message, usage, interrupted } }: LogEvent<'assistant/message'>): ModelUse | null {
  const use = toModelUse(message.source ?? {}, usage)
  return interrupted || use.input + use.cachedInput + use.output > 0 ? use : null
}

/** A message of ours that is no mail, and that the ledger does not know. */
export const noteMessage = (text: string, header: Header): Message =>
  toMessage({ id: randomUUID(), text, summary: text, card: { kind: 'resume', from: null, relayIds: [] } }, header)
