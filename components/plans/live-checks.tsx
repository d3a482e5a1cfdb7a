import clsx from 'clsx'
import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { CheckOutput } from '@/components/checks/check-output.tsx'
import { CheckRunRow } from '@/components/checks/check-run.tsx'
import { Badge } from '@/components/ui/badge.tsx'
import { STAGE_LOOKS } from '@/components/ui/looks.ts'
import { Section } from '@/components/ui/page.tsx'
import type { Look } from '@/components/ui/tones.ts'
import type { Relay } from '@/lib/contract/relays.ts'
import type { BaseChecks } from '@/lib/contract/verification.ts'
import { useCheckOutput } from '@/lib/queries/checks.ts'
import type { WatchedPlan } from '@/lib/queries/plans.ts'
import { plainLine } from '@/lib/view/labels.ts'

const OUTPUTS_AT_ONCE = 3

const BASE_LOOKS: Record<NonNullable<BaseChecks['state']>, Look> = {
  pending: STAGE_LOOKS.working,
  passed: STAGE_LOOKS.replied,
  failed: STAGE_LOOKS.failed,
  waived: STAGE_LOOKS.cancelled,
}

type Running = { id: string; title: string; command?: string }

function LiveCheck({ id, title, command }: Running): ReactNode {
  const t = useTranslations('plans.checks')
  const isQueued = useCheckOutput(id).data?.state === 'queued'
  return (
    <div className="card overflow-hidden">
      <p className="flex h-9 items-center gap-2 px-3 text-xs">
        <span
          className={clsx(
            'size-1.5 shrink-0 rounded-full',
            isQueued ? 'bg-line-strong' : 'bg-waiting motion-safe:animate-pulse',
          )}
        />
        <span className="truncate font-medium">{title}</span>
        <span className={clsx('ml-auto max-w-32 shrink-0 truncate text-faint', !isQueued && 'font-mono')}>
          {isQueued ? t('queued') : command}
        </span>
      </p>
      {!isQueued && <CheckOutput id={id} className="h-39 border-t" />}
    </div>
  )
}

/** Checks take their turns in the order in which they began to wait. */
const longestWaitFirst = (a: Relay, b: Relay): number =>
  (a.timeline.at(-1)?.since ?? 0) - (b.timeline.at(-1)?.since ?? 0)

/** The output of the checks that run now, and how the untouched code did. */
export function LiveChecks({ plan: { branch }, relays, base }: WatchedPlan & { base?: BaseChecks }): ReactNode {
  const t = useTranslations('plans.checks')
  const ofBranch = branch?.busy && branch.checkId ? [{ id: branch.checkId, title: t(`busy.${branch.busy}`) }] : []
  const ofTasks = [...relays.values()]
    .sort(longestWaitFirst)
    .flatMap(({ blocker, text }) =>
      (blocker?.reason === 'setup' || (blocker?.reason === 'check' && !blocker.base)) && blocker.checkId
        ? { id: blocker.checkId, title: plainLine(text), command: blocker.command }
        : [],
    )
  const running: Running[] = [...ofBranch, ...ofTasks]
  if (running.length === 0 && !base?.state) return null
  return (
    <Section title={t('title')} className="order-last">
      {running.slice(0, OUTPUTS_AT_ONCE).map(run => (
        <LiveCheck key={run.id} {...run} />
      ))}
      {running.length > OUTPUTS_AT_ONCE && (
        <p className="text-faint text-xs">{t('more', { count: running.length - OUTPUTS_AT_ONCE })}</p>
      )}
      {base?.state && (
        <div className="card overflow-hidden">
          <p className="flex h-9 items-center justify-between gap-2 px-3 font-medium text-xs">
            {t('base')}
            <Badge {...BASE_LOOKS[base.state]}>{t(`baseState.${base.state}`)}</Badge>
          </p>
          <ul className="border-t empty:hidden">
            {base.items.map(run => (
              <CheckRunRow key={run.id} run={run} isNews={run === base.items.at(-1) && run.state !== 'passed'} />
            ))}
          </ul>
        </div>
      )}
    </Section>
  )
}
