import { GitBranch, GitMerge, RotateCw } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { Button } from '@/components/ui/button.tsx'
import { Notice } from '@/components/ui/states.tsx'
import type { Diff } from '@/lib/contract/changes.ts'

const NAMED_FILES = 3

type ObstacleProps = { diff: Diff; onCheck(): void; isBranch?: boolean }

/** Says why a merge would be refused, before it is tried. */
export function ObstacleNotice({ diff, onCheck, isBranch }: ObstacleProps): ReactNode {
  const t = useTranslations('review.obstacles')
  const kind = (['markers', 'conflicts', 'uncommitted'] as const).find(each => diff.obstacles[each].length > 0)
  if (!kind) return null
  const paths = diff.obstacles[kind]
  const named = paths.slice(0, NAMED_FILES).join(', ')
  const files = paths.length > NAMED_FILES ? t('more', { files: named, count: paths.length - NAMED_FILES }) : named
  const again = (
    <Button size="sm" icon={RotateCw} onClick={onCheck}>
      {t('again')}
    </Button>
  )
  return (
    <Notice tone="attention" icon={GitMerge} action={kind === 'uncommitted' && again}>
      {t(isBranch && kind === 'conflicts' ? 'branchConflicts' : kind, { files, into: diff.into })}
    </Notice>
  )
}

/** Says so where the checkout is not on the branch that the work is for. */
export function BranchNotice({ diff: { into, intoExists, checkedOut } }: { diff: Diff }): ReactNode {
  const t = useTranslations('review.branch')
  if (intoExists && checkedOut === into) return null
  return (
    <Notice tone="attention" icon={GitBranch}>
      {t(intoExists ? (checkedOut ? 'other' : 'detached') : 'gone', { into, current: checkedOut ?? '' })}
    </Notice>
  )
}
