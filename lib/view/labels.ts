import { LIMITS } from '../contract/vocabulary.ts'

/** A relay's label is the start of its task, cut without a mark. One of full length gains an ellipsis. */
export const shownLabel = (label: string): string => (label.length >= LIMITS.labelChars - 1 ? `${label}…` : label)
