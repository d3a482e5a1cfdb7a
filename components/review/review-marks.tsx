import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { Badge } from '@/components/ui/badge.tsx'
import type { ReviewDetail } from '@/lib/contract/changes.ts'
import { LineCounts } from './line-counts.tsx'

/** For a row of the inbox: the size of the work, and whether it can be merged. */
export function ReviewMarks({ detail }: { detail: ReviewDetail }): ReactNode {
  const t = useTranslations('review.diff')
  return (
    <>
      <LineCounts {...detail} />
      {detail.conflicts && <Badge tone="danger">{t('conflict')}</Badge>}
    </>
  )
}
