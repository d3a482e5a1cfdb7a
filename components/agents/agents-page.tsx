'use client'

import { Plug, Plus } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { useTranslations } from 'use-intl'
import { Button } from '@/components/ui/button.tsx'
import { PageBody, PageHeader } from '@/components/ui/page.tsx'
import { EmptyState, ErrorState, Notice, Skeleton } from '@/components/ui/states.tsx'
import type { AddedAgent } from '@/lib/contract/agents.ts'
import { useSessions } from '@/lib/live/hooks.ts'
import { routes } from '@/lib/view/routes.ts'
import { AddAgentDialog } from './add-agent-dialog.tsx'
import { AgentRow } from './agent-row.tsx'
import { SetupDialog } from './setup-dialog.tsx'

function AgentList(): ReactNode {
  const t = useTranslations('agents')
  const { data: sessions, error, refetch } = useSessions()
  if (!sessions) return error ? <ErrorState error={error} onRetry={refetch} /> : <Skeleton />
  const agents = [...sessions.values()].filter(({ agent }) => agent).sort((a, b) => a.title.localeCompare(b.title))
  if (agents.length === 0) {
    return (
      <EmptyState icon={Plug} title={t('empty')}>
        {t('about')}
      </EmptyState>
    )
  }
  return (
    <ul aria-label={t('title')} className="card divide-y">
      {agents.map(session => (
        <AgentRow key={session.id} session={session} />
      ))}
    </ul>
  )
}

export function AgentsPage(): ReactNode {
  const t = useTranslations()
  const [dialog, setDialog] = useState<'add' | AddedAgent>()
  const close = (): void => setDialog(undefined)

  return (
    <>
      <PageHeader title={t('agents.title')} parent={{ href: routes.overview, label: t('shell.nav.overview') }}>
        <Button variant="primary" icon={Plus} onClick={() => setDialog('add')}>
          {t('agents.add')}
        </Button>
      </PageHeader>
      <PageBody className="max-w-4xl!">
        <AgentList />
        <Notice>{t('agents.limits')}</Notice>
      </PageBody>
      {dialog === 'add' && <AddAgentDialog onAdded={setDialog} onClose={close} />}
      {typeof dialog === 'object' && <SetupDialog agent={dialog} onClose={close} />}
    </>
  )
}
