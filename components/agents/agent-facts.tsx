// What marks an outside agent wherever sessions are shown.

import { Plug } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { Badge } from '@/components/ui/badge.tsx'
import { Ago } from '@/components/ui/figures.tsx'
import type { Session } from '@/lib/contract/sessions.ts'

/** Nothing for a session of DSH. */
export function AgentBadge({ session }: { session: Pick<Session, 'kind'> }): ReactNode {
  const t = useTranslations('agents')
  if (session.kind !== 'agent') return null
  return (
    <Badge icon={Plug} className="pointer-events-none">
      {t('badge')}
    </Badge>
  )
}

export function LastHeard({ at }: { at: number | null }): ReactNode {
  const t = useTranslations('agents')
  return <span>{at === null ? t('neverHeard') : t.rich('heard', { ago: () => <Ago at={at} /> })}</span>
}
