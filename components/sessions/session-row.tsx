import clsx from 'clsx'
import { Mail } from 'lucide-react'
import { memo, type ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { AgentBadge } from '@/components/agents/agent-facts.tsx'
import { Cost } from '@/components/money/cost.tsx'
import { Tokens } from '@/components/ui/figures.tsx'
import { RowLink } from '@/components/ui/row-link.tsx'
import { JumpLinkOnHost } from '@/components/ui/session-link.tsx'
import { StatusBadge } from '@/components/ui/state-badge.tsx'
import type { Session } from '@/lib/contract/sessions.ts'
import { routes } from '@/lib/view/routes.ts'
import { shownStatus } from '@/lib/view/status.ts'
import { ContextPressure, StatusTime, ToolChip } from './session-facts.tsx'

const COLUMNS = '@3xl:grid-cols-[minmax(0,2fr)_9.5rem_minmax(0,3.4fr)_3rem_3.25rem_auto_4.5rem_1.75rem]'

export const SessionColumns = memo(function SessionColumns({ hasPrices }: { hasPrices: boolean }): ReactNode {
  const t = useTranslations('sessions.list.columns')
  const cost = useTranslations('money')('cost')
  return (
    <p aria-hidden className={clsx('hidden h-8 items-center gap-x-3 pr-2 pl-4 text-faint text-xs @3xl:grid', COLUMNS)}>
      <span>{t('session')}</span>
      <span>{t('status')}</span>
      <span>{t('now')}</span>
      <span className="text-right">{t('queued')}</span>
      <span className="text-right">{t('tokens')}</span>
      <span className={clsx('text-right', hasPrices && 'w-14')}>{hasPrices && cost}</span>
      <span className="text-right">{t('context')}</span>
    </p>
  )
})

function DoingNow({ session }: { session: Session }): ReactNode {
  const t = useTranslations('sessions.list')
  const { task, tool, awaiting, role } = session
  if (!task && !tool && awaiting === 0) return role && <span className="truncate text-faint">{role}</span>
  return (
    <>
      {task && (
        <RowLink href={routes.chain(task.chainId)} className="relative truncate hover:underline">
          {task.label}
        </RowLink>
      )}
      {tool && <ToolChip name={tool} />}
      {!tool && awaiting > 0 && (
        <span className="shrink-0 text-waiting text-xs">{t('awaiting', { count: awaiting })}</span>
      )}
    </>
  )
}

type RowProps = { session: Session; hasPrices: boolean }

/** One line in a wide list. In a narrow one, what it is doing and its figures take lines of their own. */
export const SessionRow = memo(function SessionRow({ session, hasPrices }: RowProps): ReactNode {
  const t = useTranslations('sessions.list')
  const cost = useTranslations('money')('cost')
  const { id, title, queued, tokens, contextPressure } = session
  const figure = 'flex items-center justify-end gap-1 text-muted text-xs tabular-nums @max-3xl:empty:hidden'

  return (
    <li
      className={clsx(
        'list-row relative grid min-h-10 grid-cols-[minmax(0,1fr)_auto] items-center gap-x-3 pr-2 pl-4 hover:bg-hover @max-3xl:py-2',
        COLUMNS,
      )}
    >
      <div className="flex min-w-0 items-center gap-2">
        <RowLink href={routes.session(id)} className="row-link truncate font-medium">
          {title}
        </RowLink>
        <AgentBadge session={session} />
      </div>
      <div className="pointer-events-none flex items-center gap-2 @max-3xl:pr-2">
        <StatusBadge status={shownStatus(session)} shape="plain" />
        <StatusTime session={session} />
      </div>
      <div className="flex min-w-0 items-center gap-2 @max-3xl:col-span-2 @max-3xl:min-h-6 @max-3xl:pr-2 @max-3xl:empty:hidden">
        <DoingNow session={session} />
      </div>
      <div className="col-span-2 flex gap-3 @3xl:contents">
        <span className={figure}>
          {queued > 0 && (
            <>
              <Mail className="size-3.5" />
              <span aria-hidden>{queued}</span>
              <span className="sr-only">{t('queued', { count: queued })}</span>
            </>
          )}
        </span>
        <span className={figure}>
          {tokens > 0 && (
            <>
              <Tokens count={tokens} />
              <span className="@3xl:sr-only">{t('tokens')}</span>
            </>
          )}
        </span>
        <span className={clsx(figure, hasPrices && '@3xl:w-14')}>
          {hasPrices && session.usage.cost !== 0 && (
            <>
              <span className="@3xl:sr-only">{cost}</span>
              <Cost usage={session.usage} />
            </>
          )}
        </span>
        <span className={figure}>{contextPressure !== null && <ContextPressure share={contextPressure} />}</span>
        <JumpLinkOnHost sessionId={id} host={session.host} iconOnly className="@max-3xl:hidden" />
      </div>
    </li>
  )
})
