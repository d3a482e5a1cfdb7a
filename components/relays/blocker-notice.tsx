import Link from 'next/link'
import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { buttonClass } from '@/components/ui/button.tsx'
import { Notice } from '@/components/ui/states.tsx'
import { STATE_LOOKS } from '@/components/ui/tones.ts'
import type { Blocker, BlockReason } from '@/lib/view/blockers.ts'
import { routes } from '@/lib/view/routes.ts'
import type { ShownState } from '@/lib/view/status.ts'
import { useBlockerText } from './use-blocker-text.ts'

const LOOKS_LIKE: Record<BlockReason, ShownState> = {
  person: 'person',
  hold: 'held',
  background: 'waiting',
  working: 'waiting',
  queue: 'waiting',
}

/** Says why a session waits and, where a person can end the wait, leads there. Nothing without a blocker. */
export function BlockerNotice({ blocker, className }: { blocker: Blocker | undefined; className?: string }): ReactNode {
  const t = useTranslations('relays.blocker')
  const blockerText = useBlockerText()
  if (!blocker) return null
  const answer = blocker.item && (
    <Link href={routes.item(blocker.item.id)} className={buttonClass({ variant: 'primary', size: 'sm' })}>
      {t('answer')}
    </Link>
  )
  return (
    <Notice {...STATE_LOOKS[LOOKS_LIKE[blocker.reason]]} action={answer} className={className}>
      {blockerText(blocker)}
    </Notice>
  )
}
