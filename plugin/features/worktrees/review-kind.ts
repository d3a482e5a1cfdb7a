// A review as an inbox item.

import { ReviewAnswer } from '../../../lib/contract/changes.ts'
import type { Ledger } from '../../ledger/ledger.ts'
import { parseAnswer } from '../inbox/answers.ts'
import type { ItemKind } from '../inbox/kinds.ts'
import type { Reviews } from './reviews.ts'
import { commitsOf, worktreesOf } from './tables.ts'

const TAKES = 'A review takes { "decision": "merge" | "send-back" | "discard", "head"?, "into"?, "text"? }'

export const reviewKind = (ledger: Ledger, reviews: Pick<Reviews, 'answer'>): ItemKind<'review'> => ({
  show({ relayId, detail }) {
    const commit = commitsOf(ledger).get(relayId ?? '')
    return { detail: { ...detail, checkout: commit && worktreesOf(ledger).get(commit.folder)?.checkout.folder } }
  },
  subject: ({ head, into }) => [head, into],
  decisions: () => ReviewAnswer.shape.decision.options,
  describe({ id, excerpt, detail: { checkout, branch, into, additions, deletions, conflicts } }) {
    const size = `${branch} into ${into}: +${additions} -${deletions}${conflicts ? ', with conflicts' : ''}`
    return [
      { heading: 'Reply', text: excerpt },
      { heading: 'Repository', text: checkout },
      { heading: 'Changes', text: `${size}\nsession-hive diff ${id}` },
    ]
  },
  answer: (row, given) => reviews.answer(row.relayId as string, parseAnswer(ReviewAnswer, given, TAKES)),
})
