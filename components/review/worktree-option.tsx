import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'

export function WorktreeOption({ value, onChange }: { value: boolean; onChange(value: boolean): void }): ReactNode {
  const t = useTranslations('review.worktree')
  return (
    <label className="flex cursor-pointer items-start gap-2">
      <input type="checkbox" className="mt-1" checked={value} onChange={event => onChange(event.target.checked)} />
      <span>
        {t('option')}
        <span className="block text-faint text-xs">{t('hint')}</span>
      </span>
    </label>
  )
}
