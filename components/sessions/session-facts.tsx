// Small facts about a session, shared by its row and its page.

import clsx from 'clsx'
import { Wrench } from 'lucide-react'
import { memo, type ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { Ago, Elapsed, Meter } from '@/components/ui/figures.tsx'
import type { Session } from '@/lib/contract/sessions.ts'
import { shownStatus } from '@/lib/view/status.ts'

/** How long it has been at work or waiting, or else when it last was. */
export function StatusTime({ session, className }: { session: Session; className?: string }): ReactNode {
  const status = shownStatus(session)
  const classes = clsx('text-faint text-xs', className)
  return status === 'idle' || status === 'cold' || status === 'archived' ? (
    <Ago at={session.lastActiveAt} className={classes} />
  ) : (
    <Elapsed since={status === 'stuck' ? session.lastActiveAt : session.statusSince} className={classes} />
  )
}

export const ToolChip = memo(function ToolChip({ name }: { name: string }): ReactNode {
  return (
    <span className="inline-flex h-5 max-w-40 shrink-0 items-center gap-1 rounded-sm border bg-sunken px-1.5 font-mono text-muted text-xs">
      <Wrench className="size-3" />
      <span className="truncate">{name}</span>
    </span>
  )
})

export function ContextPressure({ share }: { share: number }): ReactNode {
  const t = useTranslations('sessions.list.columns')
  return (
    <span className="inline-flex items-center gap-1.5 tabular-nums">
      <Meter share={share} label={t('context')} className="w-8" />
      <span className="min-w-7 text-right">{Math.round(share * 100)}%</span>
    </span>
  )
}
