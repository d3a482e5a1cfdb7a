'use client'

import { Hexagon, ListTree, Plug, Plus, SquarePen } from 'lucide-react'
import Link from 'next/link'
import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { HostsPanel } from '@/components/hosts/hosts-panel.tsx'
import { buttonClass } from '@/components/ui/button.tsx'
import { PageBody, PageHeader } from '@/components/ui/page.tsx'
import { EmptyState, ErrorState, Skeleton } from '@/components/ui/states.tsx'
import { useSessions } from '@/lib/live/hooks.ts'
import { routes } from '@/lib/view/routes.ts'
import { ChainsPanel } from './chains-panel.tsx'
import { NeedsYouPanel } from './needs-you-panel.tsx'
import { SessionList } from './session-list.tsx'
import { StuckPanel } from './stuck-panel.tsx'

function Welcome(): ReactNode {
  const t = useTranslations('sessions.welcome')
  const start = (
    <>
      <Link href={routes.plans} prefetch={false} className={buttonClass({ variant: 'primary' })}>
        <ListTree />
        {t('plan')}
      </Link>
      <Link href={routes.newSession} className={buttonClass()}>
        <Plus />
        {t('start')}
      </Link>
    </>
  )
  return (
    <EmptyState icon={Hexagon} title={t('title')} action={start}>
      {t('body')}
    </EmptyState>
  )
}

function Sessions(): ReactNode {
  const { data: sessions, error, refetch } = useSessions()
  if (!sessions) return error ? <ErrorState error={error} onRetry={refetch} /> : <Skeleton rows={8} />
  return sessions.size === 0 ? <Welcome /> : <SessionList sessions={sessions} />
}

export function Overview(): ReactNode {
  const t = useTranslations('shell.nav')
  const agents = useTranslations('agents')('title')
  return (
    <>
      <PageHeader title={t('overview')}>
        <Link href={routes.agents} prefetch={false} title={agents} className={buttonClass()}>
          <Plug />
          <span className="max-sm:sr-only">{agents}</span>
        </Link>
        <Link href={routes.launcher} prefetch={false} className={buttonClass({ variant: 'primary' })}>
          <SquarePen />
          {t('launcher')}
        </Link>
      </PageHeader>
      <PageBody className="@container">
        <div className="grid gap-3 @2xl:grid-cols-2 @4xl:grid-cols-3">
          <NeedsYouPanel />
          <StuckPanel />
          <ChainsPanel className="@2xl:@max-4xl:col-span-2" />
        </div>
        <HostsPanel />
        <Sessions />
      </PageBody>
    </>
  )
}
