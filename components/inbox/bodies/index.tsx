import type { ReactNode } from 'react'
import { ReviewBody } from '@/components/review/review-body.tsx'
import type { InboxItem } from '@/lib/contract/inbox.ts'
import { ApprovalBody } from './approval.tsx'
import { AttentionBody } from './attention.tsx'
import { HoldBody } from './hold.tsx'
import { PageBody } from './page.tsx'
import { QuestionBody } from './question.tsx'
import { ResultBody } from './result.tsx'
import { useAnswering } from './use-answering.ts'

type BodyProps = { item: InboxItem; ready: boolean; onAnswered(item: InboxItem): void }

export function ItemBody({ item, ready, onAnswered }: BodyProps): ReactNode {
  const answering = useAnswering(item.id, ready, onAnswered)
  switch (item.kind) {
    case 'page':
      return <PageBody item={item} />
    case 'approval':
      return <ApprovalBody item={item} answering={answering} />
    case 'question':
      return <QuestionBody item={item} answering={answering} />
    case 'hold':
      return <HoldBody item={item} answering={answering} />
    case 'review':
      return <ReviewBody item={item} answering={answering} />
    case 'result':
      return <ResultBody item={item} answering={answering} />
    case 'attention':
      return <AttentionBody item={item} answering={answering} />
  }
}
