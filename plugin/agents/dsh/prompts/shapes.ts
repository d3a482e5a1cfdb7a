// DSH's approvals and questions in our terms, and our answers in its own.

import type { ApprovalAnswer, Question, QuestionAnswer } from '../../../../lib/contract/inbox.ts'
import type { Prompt } from '../../../core/agent-kind.ts'
import type { AskedApproval, AskedQuestion } from '../dsh.ts'
import type { Activity } from '../events.ts'

export type Answer = ApprovalAnswer | QuestionAnswer
export type Origin = Pick<Prompt, 'id' | 'sessionId' | 'answerable'>
export type CallsOf = (sessionId: string) => Activity['calls']

export function approvalPrompt(origin: Origin, { toolName, callId, reason }: AskedApproval, callsOf: CallsOf): Prompt {
  const given = callsOf(origin.sessionId).get(callId ?? '')?.arguments
  const written = typeof given === 'string' ? given : (JSON.stringify(given) ?? null)
  return { ...origin, kind: 'approval', callId: callId ?? null, toolName, arguments: written, reason: reason ?? null }
}

const toQuestion = ({ id, question, header, detail, options = [], multiSelect = false }: AskedQuestion): Question => ({
  id,
  question,
  ...(header !== undefined && { header }),
  ...(detail !== undefined && { detail }),
  options,
  multiSelect,
})

/** DSH does not say which call asks. A call that asks runs alone, so it is the latest. */
export function questionPrompt(origin: Origin, questions: AskedQuestion[], callsOf: CallsOf): Prompt {
  const callId = [...callsOf(origin.sessionId).keys()].at(-1) ?? null
  return { ...origin, kind: 'question', callId, questions: questions.map(toQuestion) }
}

export function decisionOf(outcome: string): ApprovalAnswer | null {
  if (outcome === 'rejected') return { decision: 'deny' }
  return outcome.startsWith('allowed') ? { decision: 'allow' } : null
}

export const outcomeOf = ({ decision }: ApprovalAnswer): string => (decision === 'allow' ? 'allowed-once' : 'rejected')
