// The review of a plan's branch as an inbox item.

import { z } from 'zod'
import { MergeBranch } from '../../../lib/contract/landing.ts'
import { parseAnswer } from '../inbox/answers.ts'
import type { ItemKind } from '../inbox/kinds.ts'

const Answer = MergeBranch.extend({ decision: z.enum(['merge', 'discard']) })

const TAKES = `The review of a plan's branch takes { "decision": "merge" | "discard", "head"?, "into"? }`

type Decisions = { merge(name: string, request: MergeBranch): Promise<unknown>; discard(name: string): Promise<void> }

export const branchReviewKind = (decisions: Decisions): ItemKind<'review'> => ({
  // The whole night's work waits for it, so badges count it.
  blocks: () => true,
  subject: ({ head, into }) => [head, into],
  decisions: () => Answer.shape.decision.options,
  describe({ id, excerpt, detail: { branch, into, additions, deletions, conflicts } }) {
    const size = `${branch} into ${into}: +${additions} -${deletions}${conflicts ? ', with conflicts' : ''}`
    return [
      { heading: 'Tasks', text: excerpt },
      { heading: 'Changes', text: `${size}\nsession-hive diff ${id}` },
    ]
  },
  answer({ detail }, given) {
    const { decision, head = detail.head, into } = parseAnswer(Answer, given, TAKES)
    const name = detail.plan?.name ?? ''
    return decision === 'merge' ? decisions.merge(name, { head, into }) : decisions.discard(name)
  },
})
