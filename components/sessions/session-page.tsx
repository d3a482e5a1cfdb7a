'use client'

import { useMutation } from '@tanstack/react-query'
import clsx from 'clsx'
import { Archive, Square } from 'lucide-react'
import Link from 'next/link'
import { useSearchParams } from 'next/navigation'
import { type ReactNode, useState } from 'react'
import { useTranslations } from 'use-intl'
import { AgentBadge } from '@/components/agents/agent-facts.tsx'
import { BlockerNotice } from '@/components/relays/blocker-notice.tsx'
import { Button, buttonClass } from '@/components/ui/button.tsx'
import { PageHeader } from '@/components/ui/page.tsx'
import { Segmented } from '@/components/ui/segmented.tsx'
import { JumpLink } from '@/components/ui/session-link.tsx'
import { StatusBadge } from '@/components/ui/state-badge.tsx'
import { BANNER, ErrorState, MissingState, Notice, Skeleton } from '@/components/ui/states.tsx'
import { useErrorToast } from '@/components/ui/use-error-text.ts'
import type { Session } from '@/lib/contract/sessions.ts'
import { api, isMissing } from '@/lib/live/client.ts'
import { useWaits } from '@/lib/queries/graph.ts'
import { useSessionDetail } from '@/lib/queries/sessions.ts'
import { routes } from '@/lib/view/routes.ts'
import { isBusy, shownStatus } from '@/lib/view/status.ts'
import { ArchiveButton } from './archive-button.tsx'
import { MessageBox } from './message-box.tsx'
import { SessionDetails } from './session-details.tsx'
import { StatusTime } from './session-facts.tsx'
import { Transcript } from './transcript.tsx'
import { useMarkSeen } from './use-mark-seen.ts'

const PANES = ['transcript', 'details'] as const

function StopButton({ id }: { id: string }): ReactNode {
  const t = useTranslations('sessions.view')
  const onError = useErrorToast()
  const stop = useMutation({ mutationFn: () => api.stopSession(id), onError })
  return (
    <Button variant="danger" size="sm" icon={Square} busy={stop.isPending} onClick={() => stop.mutate()}>
      {t('stop')}
    </Button>
  )
}

function WhyItWaits({ id }: { id: string }): ReactNode {
  return <BlockerNotice wait={useWaits().of(id)} within={id} className={BANNER} />
}

function SessionView({ session }: { session: Session }): ReactNode {
  const t = useTranslations()
  const [pane, setPane] = useState<(typeof PANES)[number]>('transcript')
  const { id } = session
  useMarkSeen(id)

  const status = (
    <>
      <AgentBadge session={session} />
      <StatusBadge status={shownStatus(session)} />
      <StatusTime session={session} className="max-sm:hidden" />
    </>
  )
  return (
    <>
      <PageHeader
        title={session.title}
        parent={{ href: routes.overview, label: t('shell.nav.overview') }}
        meta={status}
      >
        {isBusy(session) && <StopButton id={id} />}
        <ArchiveButton session={session} />
        <JumpLink sessionId={id} />
      </PageHeader>
      <WhyItWaits id={id} />
      <div className="flex border-b px-4 py-2 lg:hidden">
        <Segmented
          label={t('sessions.view.pane')}
          value={pane}
          options={PANES.map(value => ({ value, label: t(`sessions.view.${value}`) }))}
          onChange={setPane}
          className="w-full"
        />
      </div>
      <div className="flex min-h-0 flex-1">
        <div className={clsx('flex min-w-0 flex-1 flex-col', pane !== 'transcript' && 'max-lg:hidden')}>
          <Transcript session={session} />
          {session.archived ? (
            <Notice icon={Archive} className="m-4">
              {t('sessions.view.archived')}
            </Notice>
          ) : (
            <MessageBox session={session} />
          )}
        </div>
        <SessionDetails
          session={session}
          className={clsx('w-full lg:w-88 lg:border-l', pane !== 'details' && 'max-lg:hidden')}
        />
      </div>
    </>
  )
}

function Absent({ children }: { children: ReactNode }): ReactNode {
  const t = useTranslations()
  return (
    <>
      <PageHeader title={t('sessions.view.title')} parent={{ href: routes.overview, label: t('shell.nav.overview') }} />
      {children}
    </>
  )
}

function SessionById({ id }: { id: string }): ReactNode {
  const t = useTranslations('sessions.view')
  const { data: session, error, refetch } = useSessionDetail(id)
  if (isMissing(error)) {
    const history = (
      <Link href={routes.mailOf(id)} className={buttonClass()}>
        {t('history')}
      </Link>
    )
    return (
      <Absent>
        <MissingState title={t('missing')} action={history}>
          {t('missingBody')}
        </MissingState>
      </Absent>
    )
  }
  if (session) return <SessionView session={session} />
  return <Absent>{error ? <ErrorState error={error} onRetry={refetch} /> : <Skeleton rows={6} />}</Absent>
}

export function SessionPage(): ReactNode {
  const t = useTranslations('sessions.view')
  const id = useSearchParams().get('id')?.trim()
  if (id) return <SessionById key={id} id={id} />
  return (
    <Absent>
      <MissingState title={t('missing')}>{t('noId')}</MissingState>
    </Absent>
  )
}
