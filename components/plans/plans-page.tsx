'use client'

import Link from 'next/link'
import { useSearchParams } from 'next/navigation'
import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { Ago } from '@/components/ui/figures.tsx'
import { PageBody, PageHeader, Section } from '@/components/ui/page.tsx'
import { InlineError, Skeleton } from '@/components/ui/states.tsx'
import { isOpenState } from '@/lib/contract/vocabulary.ts'
import { usePlans } from '@/lib/queries/plans.ts'
import { routes } from '@/lib/view/routes.ts'
import { groupOf, stageOf } from '@/lib/view/stages.ts'
import { EditPlan } from './edit-plan.tsx'
import { PlanForm } from './plan-form.tsx'
import { PlanView } from './plan-view.tsx'
import { Progress } from './progress.tsx'

function PastPlans(): ReactNode {
  const t = useTranslations('plans')
  const { data: plans, error } = usePlans()
  if (plans?.length === 0) return null
  return (
    <Section title={t('past')} count={plans?.length}>
      {!plans && (error ? <InlineError error={error} /> : <Skeleton rows={2} />)}
      <ul className="card divide-y overflow-hidden empty:hidden">
        {plans?.map(({ name, startedAt, tasks }) => (
          <li key={name} className="relative flex flex-wrap items-center gap-x-6 gap-y-1 px-4 py-2.5 hover:bg-hover">
            <div className="flex min-w-0 flex-1 basis-48 items-center gap-3">
              <Link href={routes.plan(name)} prefetch={false} className="row-link truncate font-medium">
                {name}
              </Link>
              <Ago at={startedAt} className="ml-auto text-faint text-xs" />
            </div>
            <div className="pointer-events-none flex w-full items-center gap-3 text-xs sm:w-96">
              <Progress groups={tasks.map(task => groupOf(stageOf(task)))} className="h-1.5 flex-1" />
              <span className="min-w-36 whitespace-nowrap text-right text-muted tabular-nums">
                {t('ended', { ended: tasks.filter(task => !isOpenState(task.state)).length, total: tasks.length })}
              </span>
            </div>
          </li>
        ))}
      </ul>
    </Section>
  )
}

export function PlansPage(): ReactNode {
  const t = useTranslations('plans')
  const params = useSearchParams()
  const [name, edited] = [params.get('name')?.trim(), params.get('edit')?.trim()]
  if (edited) return <EditPlan key={edited} name={edited} />
  if (name) return <PlanView key={name} name={name} />
  return (
    <>
      <PageHeader title={t('title')} />
      <PageBody className="max-w-5xl!">
        <PlanForm />
        <PastPlans />
      </PageBody>
    </>
  )
}
