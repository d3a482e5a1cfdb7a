// One part of a question while it is being answered.

import type { Question, QuestionAnswer } from '../contract/inbox.ts'

/** Options are known by their place, as a model may give two the same label. Skipping hides the rest, but keeps it. */
export type PartDraft = { picked: number[]; custom?: string; skipped?: boolean }

type PartAnswer = QuestionAnswer['answers'][number]

export const BLANK_PART: PartDraft = { picked: [] }

export const isBlank = (part: PartDraft): boolean => part.picked.length === 0 && !part.custom?.trim()

export const isSettled = (part: PartDraft): boolean => part.skipped || !isBlank(part)

export function withOption(question: Question, { picked, custom }: PartDraft, place: number): PartDraft {
  if (!question.multiSelect) return { picked: [place], custom }
  return { picked: picked.includes(place) ? picked.filter(each => each !== place) : [...picked, place], custom }
}

/**
 * DSH takes labels, and for a single choice either a label or free text. What does not fit that goes into the text:
 * an option with a remark, and an option that only its description tells from another.
 */
export function partAnswer({ id, options, multiSelect }: Question, part: PartDraft): PartAnswer {
  if (part.skipped) return { id, selected: [] }
  const remark = part.custom?.trim()
  const selected = new Set<string>()
  const spelledOut: string[] = []
  for (const { label, description } of part.picked.flatMap(place => options[place] ?? [])) {
    const hasTwin = description && options.some(other => other.label === label && other.description !== description)
    if (hasTwin) spelledOut.push(`${label} (${description})`)
    else if (remark && !multiSelect) spelledOut.push(label)
    else selected.add(label)
  }
  const custom = [spelledOut.join(', '), remark].filter(Boolean).join(multiSelect ? '; ' : ': ')
  return { id, selected: [...selected], ...(custom && { custom }) }
}

/** How an answer that was given is shown. */
export const partOf = ({ options }: Question, { selected, custom }: PartAnswer): PartDraft => ({
  picked: selected.map(label => options.findIndex(option => option.label === label)),
  custom,
})
