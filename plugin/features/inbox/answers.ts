// What each kind of item takes as an answer, and what to say of one that it cannot take.

import type { z } from 'zod'
import { HiveError } from '../../../lib/contract/errors.ts'
import { ApprovalAnswer, HoldAnswer, type Question, QuestionAnswer, TextAnswer } from '../../../lib/contract/inbox.ts'
import { clip } from '../../../lib/contract/text.ts'
import type { CloseReason } from '../../../lib/contract/vocabulary.ts'

const CLOSED_BECAUSE: Record<CloseReason, string> = {
  answered: 'It was already answered, and the first answer stands.',
  dismissed: 'It was dismissed.',
  lapsed: 'It lapsed when DSH restarted. Tell the session to ask again.',
  withdrawn: 'It no longer waits for an answer.',
  superseded: 'A newer item took its place. Answer that one.',
  displayed: 'This page asks nothing.',
}

export const alreadyClosed = (reason: CloseReason): HiveError =>
  new HiveError('ALREADY_ANSWERED', `This item is closed. ${CLOSED_BECAUSE[reason]}`)

const invalid = (message: string): HiveError => new HiveError('INVALID_ARGUMENT', message)

const quoted = (words: string[]): string => words.map(word => JSON.stringify(clip(word, 80))).join(', ')

/** `expected` says what the kind takes, for the refusal. */
export function parseAnswer<Answer>(schema: z.ZodType<Answer>, given: unknown, expected: string): Answer {
  const parsed = schema.safeParse(given)
  if (parsed.success) return parsed.data
  const [issue] = parsed.error.issues
  const where = issue?.path.length ? `${issue.path.join('.')}: ` : ''
  throw invalid(`${expected} (${clip(`${where}${issue?.message}`, 200)}).`)
}

export const approvalAnswer = (given: unknown): ApprovalAnswer =>
  parseAnswer(ApprovalAnswer, given, 'An approval takes { "decision": "allow" | "deny" }')

export const holdAnswer = (given: unknown): HoldAnswer =>
  parseAnswer(
    HoldAnswer,
    given,
    'A hold takes { "decision": "allow" | "always" | "deny" }, and a budget\'s also "amount", a number above 0',
  )

export function textAnswer(given: unknown, hasKeptMail: boolean): TextAnswer {
  const { text, retry } = parseAnswer(TextAnswer, given ?? {}, 'This item takes { "text"?: string, "retry"?: boolean }')
  if (retry && !hasKeptMail) throw invalid('This item kept no mail to deliver again. Send "text" instead.')
  return { ...(text?.trim() && { text }), ...(retry && { retry }) }
}

/** In the order of the questions and free of blanks and repeats, which is all that the host accepts. */
export function questionAnswer(given: unknown, questions: Question[]): QuestionAnswer {
  const { answers } = parseAnswer(
    QuestionAnswer,
    given,
    'A question takes { "answers": [{ "id", "selected", "custom"? }] }',
  )
  const unmatched = [...answers]
  const needsEach = (): HiveError =>
    invalid(`Give one answer for each of ${quoted(questions.map(({ id }) => id))}. To skip one, select nothing.`)
  const ordered = questions.map(({ id, options, multiSelect }) => {
    const index = unmatched.findIndex(answer => answer.id === id)
    const [answer] = index < 0 ? [] : unmatched.splice(index, 1)
    if (!answer) throw needsEach()
    const labels = options.map(option => option.label)
    const selected = [...new Set(answer.selected)]
    const custom = answer.custom?.trim()
    const unknown = selected.find(label => !labels.includes(label))
    if (unknown !== undefined) {
      const choices = labels.length > 0 ? `Choose from ${quoted(labels)}, or use` : 'Use'
      throw invalid(`Question ${quoted([id])} has no option ${quoted([unknown])}. ${choices} "custom".`)
    }
    if (!multiSelect && selected.length + (custom ? 1 : 0) > 1) {
      throw invalid(`Question ${quoted([id])} takes one option or a custom answer, not several.`)
    }
    return { id, selected, ...(custom && { custom }) }
  })
  if (unmatched.length > 0) throw needsEach()
  return { answers: ordered }
}
