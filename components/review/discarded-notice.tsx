import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { Notice } from '@/components/ui/states.tsx'
import { restoreCommand } from '@/lib/contract/restore.ts'

/** Gives the command that brings discarded work back. */
export function DiscardedNotice({ checkout = '', head }: { checkout?: string; head: string }): ReactNode {
  const t = useTranslations('review.discard')
  return (
    <Notice>
      {t('done', { checkout })}
      <code className="mt-1 block select-all font-mono text-xs">{restoreCommand(head)}</code>
    </Notice>
  )
}
