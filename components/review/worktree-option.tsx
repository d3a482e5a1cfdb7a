import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { Checkbox } from '@/components/ui/checkbox.tsx'

export function WorktreeOption({ value, onChange }: { value: boolean; onChange(value: boolean): void }): ReactNode {
  const t = useTranslations('review.worktree')
  return <Checkbox label={t('option')} hint={t('hint')} checked={value} onChange={onChange} />
}
