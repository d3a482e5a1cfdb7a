// Turns the words after `session-hive answer <id>` into the answer that the item takes.
// A kind whose answer is one of its `decisions`, or a text, needs no case here.

import type { InboxAnswer, InboxItem } from '../lib/api/index.ts'
import { messageOf } from '../lib/contract/errors.ts'
import type { PageAnswer, Question, QuestionAnswer } from '../lib/contract/inbox.ts'
import { misuse } from './failure.ts'
import { sameName } from './lookup.ts'

export type AnswerOptions = { data?: string; retry?: boolean; amount?: number }

/** The command that answers this item. */
export function usageOf(item: InboxItem): string {
  const command = `session-hive answer ${item.id}`
  const amount = item.kind === 'hold' && item.detail?.amount ? ' [--amount <more>]' : ''
  if (item.decisions.length > 0) return `${command} ${item.decisions.join('|')}${amount} --seen ${item.version}`
  if (item.sessionArchived && item.dismissible) return `${command} --dismiss`
  if (item.kind === 'question') {
    return `${command} ${item.detail.questions.map(({ multiSelect }) => (multiSelect ? '"<option>, <option>"' : '"<option or text>"')).join(' ')}`
  }
  if (item.kind === 'page') return `${command} "<summary>" [--data <json>]`
  return `${command} ["<text to send>"]${item.kind === 'attention' && item.detail.retryMailId ? ' [--retry]' : ''}`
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

export function answerOf(item: InboxItem, words: string[], { data, retry, amount }: AnswerOptions): InboxAnswer {
  const wrong = (): Error => misuse(`That does not answer this ${item.kind}. Use: ${usageOf(item)}`)
  const text = words.join(' ')
  if ((data !== undefined && item.kind !== 'page') || (retry && item.kind !== 'attention')) throw wrong()
  if (amount !== undefined && item.kind !== 'hold') throw wrong()
  if (item.decisions.length > 0) {
    const decision = item.decisions.find(word => sameName(word, text))
    if (!decision) throw wrong()
    return { decision, ...(amount !== undefined && { amount }) } as InboxAnswer
  }
  if (item.kind === 'question') {
    const { questions } = item.detail
    const given = questions.length === 1 && words.length > 0 ? [text] : words
    if (given.length !== questions.length) throw wrong()
    return { answers: questions.map((question, index) => answerTo(question, given[index] ?? '')) }
  }
  if (item.kind === 'page') {
    if (!text.trim()) throw misuse(`A page's answer needs a summary. Use: ${usageOf(item)}`)
    return { summary: text, data: data === undefined ? text : pageData(data) }
  }
  return { ...(text && { text }), ...(retry && { retry }) }
}

/** How the words were understood, where they could be taken in more than one way. */
export function gistOf(answer: InboxAnswer): string | undefined {
  if ('decision' in answer) return answer.decision
  if (!('answers' in answer)) return undefined
  return answer.answers
    .map(({ selected, custom }) => (custom ? `in your own words, "${custom}"` : selected.join(', ') || 'skipped'))
    .join('; ')
}
