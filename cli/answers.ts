// Turns the words after `session-hive answer <id>` into the answer that the item's kind takes.

import type { InboxAnswer, InboxItem } from '../lib/api/index.ts'
import { messageOf } from '../lib/contract/errors.ts'
import type { PageAnswer, Question, QuestionAnswer } from '../lib/contract/inbox.ts'
import { CROSSING_HOLDS } from '../lib/contract/vocabulary.ts'
import { misuse } from './failure.ts'
import { sameName } from './lookup.ts'

export type AnswerOptions = { data?: string; retry?: boolean }

const decisionsOf = (item: InboxItem): readonly ('allow' | 'always' | 'deny')[] =>
  item.kind === 'hold' && CROSSING_HOLDS.some(kind => kind === item.detail.reason)
    ? ['allow', 'always', 'deny']
    : ['allow', 'deny']

/** The command that answers this item. */
export function usageOf(item: InboxItem): string {
  const command = `session-hive answer ${item.id}`
  switch (item.kind) {
    case 'approval':
    case 'hold':
      return `${command} ${decisionsOf(item).join('|')}`
    case 'question':
      return `${command} ${item.detail.questions.map(({ multiSelect }) => (multiSelect ? '"<option>, <option>"' : '"<option or text>"')).join(' ')}`
    case 'review':
      return `session-hive merge ${item.id} [--send-back [text] | --discard]`
    case 'page':
      return `${command} "<summary>" [--data <json>]`
    default:
      return `${command} ["<text to send>"]${item.kind === 'attention' && item.detail.retryMailId ? ' [--retry]' : ''}`
  }
}

/** Words that name options select them. Anything else is the person's own answer, and an empty word skips. */
function answerTo({ id, options, multiSelect }: Question, word: string): QuestionAnswer['answers'][number] {
  const labelsOf = (name: string): string[] =>
    options
      .map(({ label }) => label)
      .filter(label => sameName(label, name))
      .slice(0, 1)
  const names = multiSelect && labelsOf(word).length === 0 ? word.split(/[,，、]/) : [word]
  const selected = names.flatMap(labelsOf)
  return selected.length === names.length ? { id, selected } : { id, selected: [], custom: word }
}

function pageData(json: string): PageAnswer['data'] {
  try {
    return JSON.parse(json)
  } catch (cause) {
    throw misuse(`--data is not JSON (${messageOf(cause)}). Write it like --data '{"choice":"b"}'.`)
  }
}

export function answerOf(item: InboxItem, words: string[], { data, retry }: AnswerOptions): InboxAnswer {
  const wrong = (): Error => misuse(`That does not answer this ${item.kind}. Use: ${usageOf(item)}`)
  const text = words.join(' ')
  if ((data !== undefined && item.kind !== 'page') || (retry && item.kind !== 'attention')) throw wrong()
  switch (item.kind) {
    case 'approval':
    case 'hold': {
      const decision = decisionsOf(item).find(word => sameName(word, text))
      if (!decision) throw wrong()
      return { decision }
    }
    case 'question': {
      const { questions } = item.detail
      const given = questions.length === 1 && words.length > 0 ? [text] : words
      if (given.length !== questions.length) throw wrong()
      return { answers: questions.map((question, index) => answerTo(question, given[index] ?? '')) }
    }
    case 'review':
      throw wrong()
    case 'page':
      if (!text.trim()) throw misuse(`A page's answer needs a summary. Use: ${usageOf(item)}`)
      return { summary: text, data: data === undefined ? text : pageData(data) }
    default:
      return { ...(text && { text }), ...(retry && { retry }) }
  }
}

/** How the words were understood, where they could be taken in more than one way. */
export function gistOf(answer: InboxAnswer): string | undefined {
  if ('decision' in answer) return answer.decision
  if (!('answers' in answer)) return undefined
  return answer.answers
    .map(({ selected, custom }) => (custom ? `in your own words, "${custom}"` : selected.join(', ') || 'skipped'))
    .join('; ')
}
