import type { TaskVerifiers } from '../contract/verification.ts'
import { LIMITS } from '../contract/vocabulary.ts'

/** As they were typed. */
export type VerifierDraft = { check?: string; attempts?: string; reviewer?: string }

/** A Chinese input method types full-width digits. */
const attemptsOf = ({ attempts }: VerifierDraft): number | undefined =>
  attempts?.trim() ? Number(attempts.normalize('NFKC')) : undefined

export function hasBadAttempts(draft: VerifierDraft): boolean {
  const attempts = attemptsOf(draft) ?? 1
  return !Number.isInteger(attempts) || attempts < 1 || attempts > LIMITS.attempts
}

export const verifiersOf = (draft: VerifierDraft): TaskVerifiers => ({
  check: draft.check?.trim() || undefined,
  attempts: attemptsOf(draft),
  reviewer: draft.reviewer || undefined,
})
