// A review in the inbox: what the worker said, its diff, and the three things to do with it.

import { FolderGit2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { RelayFiles } from '@/components/files/relay-files.tsx'
import { Footer, LabelledText, WholeTask } from '@/components/inbox/bodies/parts.tsx'
import type { BodyProps } from '@/components/inbox/bodies/use-answering.ts'
import { Notice } from '@/components/ui/states.tsx'
import { useEndingText } from '@/components/ui/use-error-text.ts'
import { useRelay } from '@/lib/live/hooks.ts'
import { useDiff } from '@/lib/queries/changes.ts'
import { sumOfLines } from '@/lib/view/diff.ts'
import { BranchReview } from './branch-review.tsx'
import { ChangesLine } from './changes-line.tsx'
import { DiscardedNotice } from './discarded-notice.tsx'
import { IgnoredFiles } from './ignored-files.tsx'
import { LoadedDiff } from './loaded-diff.tsx'
import { BranchNotice, ObstacleNotice } from './obstacles.tsx'
import { OtherTasks } from './other-tasks.tsx'
import { ReviewActions } from './review-actions.tsx'

function TaskReview({ item, answering }: BodyProps<'review'>): ReactNode {
  const t = useTranslations('review')
  const { data: relay } = useRelay(item.relayId ?? '')
  const ending = useEndingText()(relay?.error)
  const query = useDiff(item.relayId ?? '')
  const { data: diff, refetch } = query
  const counts = diff && { fileCount: diff.files.length, ...sumOfLines(diff.files) }

  return (
    <>
      {diff?.state === 'discarded' && <DiscardedNotice {...diff} />}
      <WholeTask label={t('task')} text={relay?.text} title={item.title} />
      {item.detail.failed && (
        <Notice tone="attention">
          {t('unfinished')} {ending}
        </Notice>
      )}
      <LabelledText label={t('reply')} text={relay?.reply?.text ?? item.excerpt} />
      <RelayFiles files={relay?.files} side="reply" />
      <LabelledText label={t('sendBack.yours')} text={item.answer?.text} />
      <div className="space-y-3">
        <p className="flex items-center gap-1.5 text-muted text-xs wrap-anywhere">
          <FolderGit2 className="size-3.5" />
          {item.detail.checkout}
        </p>
        <ChangesLine changes={{ ...item.detail, ...counts }} />
        {diff && <OtherTasks label={t('builtOn')} tasks={diff.builtOn} />}
        {diff && <OtherTasks label={t('leftOut')} tasks={diff.leftOut} />}
        {diff && <IgnoredFiles relayId={item.relayId ?? ''} paths={diff.ignored} />}
        <LoadedDiff query={query} />
      </div>
      <Footer error={answering.error}>
        {item.state === 'open' && diff && !answering.error && <ObstacleNotice diff={diff} onCheck={refetch} />}
        {item.state === 'open' && diff && <BranchNotice diff={diff} />}
        {item.state === 'open' && <ReviewActions item={item} answering={answering} diff={diff} />}
      </Footer>
    </>
  )
}

export function ReviewBody(props: BodyProps<'review'>): ReactNode {
  const { plan } = props.item.detail
  return plan ? <BranchReview {...props} name={plan.name} /> : <TaskReview {...props} />
}
