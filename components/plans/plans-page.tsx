'use client'

import Link from 'next/link'
import { useSearchParams } from 'next/navigation'
import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { Ago } from '@/components/ui/figures.tsx'
import { PageBody, PageHeader, Section } from '@/components/ui/page.tsx'
import { InlineError, Skeleton } from '@/components/ui/states.tsx'
import { usePlans } from '@/lib/queries/plans.ts'
import { routes } from '@/lib/view/routes.ts'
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
            <Progress tasks={tasks} className="pointer-events-none w-full text-xs sm:w-80" />
          </li>
        ))}
      </ul>
    </Section>
  )
}

export function PlansPage(): ReactNode {
  const t = useTranslations('plans')
  const name = useSearchParams().get('name')?.trim()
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
