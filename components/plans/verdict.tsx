// What the host says of a plan before it runs.

import { FolderOpen, TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { Badge } from '@/components/ui/badge.tsx'
import { Section } from '@/components/ui/page.tsx'
import { InlineError, Notice } from '@/components/ui/states.tsx'
import type { PlanCheck, PlanStep } from '@/lib/contract/plans.ts'
import { PlanFileError } from '@/lib/plans/faults.ts'
import { Effects } from './effects.tsx'
import { TaskList, TaskName } from './task-list.tsx'

export function Refusal({ error, text }: { error: unknown; text: string }): ReactNode {
  const t = useTranslations('plans.form')
  if (!(error instanceof PlanFileError)) return <InlineError error={error} />
  const lines = text.split('\n')
  return (
    <Notice tone="danger" icon={TriangleAlert}>
      <p className="font-medium">{t('refused')}</p>
      <ul className="mt-2 space-y-2">
        {error.faults.map(({ line, message }) => (
          <li key={`${line} ${message}`}>
            <span className="mr-1.5 font-semibold">{t('line', { line })}</span> <span lang="en">{message}</span>
            <code className="line-clamp-2 font-mono text-muted text-xs">{lines[line - 1]}</code>
          </li>
        ))}
      </ul>
    </Notice>
  )
}

export function Preview({ check }: { check: PlanCheck }): ReactNode {
  const t = useTranslations('plans.check')
  const { name, tasks, pools } = check
  const summary = (
    <span role="status" className="text-muted wrap-anywhere">
      {t('summary', { name, starting: tasks.filter(task => task.starts).length, total: tasks.length })}
    </span>
  )
  const row = (step: PlanStep): ReactNode => (
    <li
      key={step.id}
      className="grid grid-cols-[minmax(0,1fr)_auto_auto] @xl:grid-cols-[minmax(0,1fr)_9rem_8rem] items-center gap-3 px-4 py-2"
    >
      <TaskName {...step} />
      <span className="@max-xl:max-w-20 max-w-40 truncate text-muted text-xs">{step.to}</span>
      <Badge tone={step.starts ? 'active' : 'neutral'} className="justify-self-end">
        {t(`reasons.${step.reason}`)}
      </Badge>
    </li>
  )
  return (
    <Section title={t('title')} action={summary}>
      {pools.map(
        ({ name, cwd }) =>
          cwd && (
            <p key={name} className="flex gap-2 text-muted wrap-anywhere">
              <FolderOpen className="mt-0.5" />
              {t('folder', { name, cwd })}
            </p>
          ),
      )}
      <Effects check={check} />
      <TaskList tasks={tasks} row={row} />
    </Section>
  )
}
