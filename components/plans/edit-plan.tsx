import { useQuery } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { PageBody, PageHeader } from '@/components/ui/page.tsx'
import { ErrorState, Skeleton } from '@/components/ui/states.tsx'
import { api } from '@/lib/live/client.ts'
import { routes } from '@/lib/view/routes.ts'
import { type PlanDraft, PlanForm } from './plan-form.tsx'

async function draftOf(name: string): Promise<PlanDraft> {
  const [{ folder = '', as: _sender, ...plan }, { stringify }] = await Promise.all([
    api.getPlanSpec(name),
    import('yaml'),
  ])
  return { text: stringify(plan, { lineWidth: 0, singleQuote: true }), folder, again: false }
}

/** The form, filled with a plan as it was last run. */
export function EditPlan({ name }: { name: string }): ReactNode {
  const t = useTranslations('plans.view')
  const { data, error, refetch } = useQuery({ queryKey: ['plan-draft', name], queryFn: () => draftOf(name), gcTime: 0 })
  return (
    <>
      <PageHeader title={t('edit')} parent={{ href: routes.plan(name), label: name }} />
      <PageBody className="max-w-5xl!">
        {data && <PlanForm editing={{ name, draft: data }} />}
        {!data && (error ? <ErrorState error={error} onRetry={refetch} /> : <Skeleton />)}
      </PageBody>
    </>
  )
}
