import { useMutation } from '@tanstack/react-query'
import { GitBranch, Pencil, SquarePen, Trash2 } from 'lucide-react'
import Link from 'next/link'
import { type ReactNode, useState } from 'react'
import { useTranslations } from 'use-intl'
import { ProgramBadge } from '@/components/agents/agent-facts.tsx'
import { BlockerNotice } from '@/components/relays/blocker-notice.tsx'
import { Badge } from '@/components/ui/badge.tsx'
import { buttonClass, IconButton } from '@/components/ui/button.tsx'
import { ConfirmDialog } from '@/components/ui/confirm-dialog.tsx'
import { Elapsed } from '@/components/ui/figures.tsx'
import { SessionLink } from '@/components/ui/session-link.tsx'
import { StateBadge, StatusBadge } from '@/components/ui/state-badge.tsx'
import type { Blocker } from '@/lib/contract/blocker.ts'
import type { Pool } from '@/lib/contract/pools.ts'
import type { Relay } from '@/lib/contract/relays.ts'
import { api } from '@/lib/live/client.ts'
import { useSessions } from '@/lib/live/hooks.ts'
import { waitAt } from '@/lib/view/blockers.ts'
import { workspaceName } from '@/lib/view/format.ts'
import { routes } from '@/lib/view/routes.ts'
import { shownStatus } from '@/lib/view/status.ts'
import { PoolDialog } from './pool-dialog.tsx'
import { SizeStepper } from './size-stepper.tsx'

const QUEUED_SHOWN = 5

/** The waits that more room would not end. An outage has its banner. */
const HALTS: Blocker['reason'][] = ['person', 'silent', 'offline']

function Workers({ pool }: { pool: Pool }): ReactNode {
  const t = useTranslations('pools.card')
  const { data: sessions } = useSessions()
  if (pool.cwd !== null) {
    return (
      <>
        <span title={pool.cwd} className="truncate text-muted">
          {t('freshIn', { folder: workspaceName(pool.cwd) })}
        </span>
        <ProgramBadge name={pool.agent} />
        {pool.model && <Badge>{pool.model}</Badge>}
        {pool.preset && <Badge>{pool.preset}</Badge>}
        {pool.worktree && <Badge icon={GitBranch}>{t('worktrees')}</Badge>}
      </>
    )
  }
  const members = pool.members.flatMap(id => sessions?.get(id) ?? [])
  const gone = sessions ? pool.members.length - members.length : 0
  return (
    <>
      {members.map(session => (
        <span key={session.id} className="mr-1 flex min-w-0 items-center gap-1.5">
          <StatusBadge status={shownStatus(session)} shape="icon" />
          <SessionLink id={session.id} title={session.title} />
        </span>
      ))}
      {gone > 0 && <Badge tone="attention">{t('gone', { count: gone })}</Badge>}
    </>
  )
}

function TaskRow({ task, taken }: { task: Relay; taken: boolean }): ReactNode {
  return (
    <li className="relative flex h-9 items-center gap-3 px-4 hover:bg-hover pointer-coarse:h-11">
      <StateBadge relay={task} shape="icon" />
      <Link href={routes.relay(task.id)} prefetch={false} className="row-link min-w-0 flex-1 truncate">
        {task.label}
      </Link>
      {taken && <SessionLink id={task.to} title={task.toTitle} className="max-w-32! text-muted text-xs" />}
      <span className="min-w-10 text-right text-faint text-xs">
        <Elapsed since={task.timeline.at(-1)?.since ?? task.createdAt} until={null} />
      </span>
    </li>
  )
}

function RemoveDialog({ pool, onClose }: { pool: Pool; onClose(): void }): ReactNode {
  const t = useTranslations('pools.remove')
  const remove = useMutation({ mutationFn: () => api.removePool(pool.name), onSuccess: onClose })
  return (
    <ConfirmDialog
      title={t('title')}
      subject={pool.name}
      effect={t('effect', { queued: pool.queued })}
      keep={t('keep')}
      confirm={t('confirm')}
      icon={Trash2}
      action={remove}
      onClose={onClose}
    />
  )
}

/** `tasks` are its open ones, oldest first. */
export function PoolCard({ pool, tasks }: { pool: Pool; tasks: Relay[] }): ReactNode {
  const t = useTranslations('pools.card')
  const mustPass = useTranslations('checks')('mustPass')
  const [dialog, setDialog] = useState<'edit' | 'remove'>()
  const { taken = [], queued = [] } = Object.groupBy(tasks, task => (task.to === pool.target ? 'queued' : 'taken'))
  const halted = tasks.find(({ blocker }) => blocker && HALTS.includes(blocker.reason))
  const close = (): void => setDialog(undefined)

  return (
    <article aria-label={pool.name} className="card">
      <div className="space-y-2 border-b px-4 py-3">
        <div className="flex items-center gap-2">
          <h2 className="min-w-0 truncate font-semibold text-base">{pool.name}</h2>
          <code className="min-w-0 select-all truncate font-mono text-faint text-xs max-sm:hidden">{pool.target}</code>
          <div className="ml-auto flex shrink-0 items-center gap-1">
            <Link href={routes.launchTo(pool.target)} prefetch={false} className={buttonClass({ size: 'sm' })}>
              <SquarePen />
              {t('send')}
            </Link>
            <IconButton size="sm" icon={Pencil} label={t('edit')} onClick={() => setDialog('edit')} />
            <IconButton size="sm" icon={Trash2} label={t('remove')} onClick={() => setDialog('remove')} />
          </div>
        </div>
        <div className="flex min-h-7 flex-wrap items-center gap-2">
          <div className="flex min-w-0 flex-1 basis-48 flex-wrap items-center gap-2">
            <Workers pool={pool} />
          </div>
          {pool.cwd !== null && <SizeStepper pool={pool} />}
        </div>
        {pool.check && (
          <p className="truncate text-muted text-xs">
            {mustPass} <code className="font-mono">{pool.check}</code>
          </p>
        )}
        {pool.role && <p className="line-clamp-2 text-faint text-xs wrap-anywhere">{pool.role}</p>}
      </div>
      <BlockerNotice wait={halted && waitAt(halted)} className="mx-4 mt-3" />
      <p className="px-4 py-2.5 text-muted text-xs tabular-nums">
        {tasks.length + pool.queued + pool.working === 0
          ? t('idle')
          : t('load', { working: pool.working, queued: pool.queued })}
      </p>
      {tasks.length > 0 && (
        <ul className="pb-2">
          {[...taken, ...queued.slice(0, QUEUED_SHOWN)].map(task => (
            <TaskRow key={task.id} task={task} taken={task.to !== pool.target} />
          ))}
          {queued.length > QUEUED_SHOWN && (
            <li className="px-4 py-1.5 text-xs">
              <Link href={routes.mailOf(pool.target)} prefetch={false} className="link">
                {t('allQueued', { count: queued.length })}
              </Link>
            </li>
          )}
        </ul>
      )}
      {dialog === 'edit' && <PoolDialog pool={pool} onClose={close} />}
      {dialog === 'remove' && <RemoveDialog pool={pool} onClose={close} />}
    </article>
  )
}
