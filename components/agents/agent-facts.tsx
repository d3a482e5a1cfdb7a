// What marks an agent other than DSH wherever sessions are shown.

import { Bot, Plug } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { Badge } from '@/components/ui/badge.tsx'
import { Ago } from '@/components/ui/figures.tsx'
import type { Session } from '@/lib/contract/sessions.ts'

/** The program that the hive starts. Nothing for DSH. */
export function ProgramBadge({ name }: { name: string | null | undefined }): ReactNode {
  if (!name) return null
  return (
    <Badge icon={Bot} className="pointer-events-none">
      {name}
    </Badge>
  )
}

/** Nothing for a session of DSH. */
export function AgentBadge({ session }: { session: Pick<Session, 'kind' | 'agentName'> }): ReactNode {
  const t = useTranslations('agents')
  if (session.kind !== 'agent') return <ProgramBadge name={session.agentName} />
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
