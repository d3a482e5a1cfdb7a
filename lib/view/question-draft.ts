// One part of a question while it is being answered.

import type { Question, QuestionAnswer } from '../contract/inbox.ts'

export type PartDraft = { selected: string[]; custom?: string; skipped?: boolean }

export const BLANK_PART: PartDraft = { selected: [] }

export const isBlank = (part: PartDraft): boolean => part.selected.length === 0 && !part.custom?.trim()

export const isSettled = (part: PartDraft): boolean => part.skipped || !isBlank(part)

/** Where only one answer is taken, an option and free text replace each other. */
export function withOption(question: Question, part: PartDraft, label: string): PartDraft {
  if (!question.multiSelect) return { selected: [label] }
  const others = part.selected.filter(each => each !== label)
  return { selected: others.length < part.selected.length ? others : [...others, label], custom: part.custom }
}

export const withCustom = (question: Question, part: PartDraft, custom: string): PartDraft => ({
  selected: question.multiSelect ? part.selected : [],
  custom,
})

export const answerOf = (questions: Question[], parts: PartDraft[]): QuestionAnswer => ({
  answers: questions.map(({ id }, index) => {
    const { selected, custom } = parts[index] ?? BLANK_PART
    return { id, selected, custom }
  }),
})
