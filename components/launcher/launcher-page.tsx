'use client'

import { useSearchParams } from 'next/navigation'
import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { PageBody, PageHeader } from '@/components/ui/page.tsx'
import { LaunchForm } from './launch-form.tsx'
import { LaunchView } from './launch-view.tsx'
import { PastLaunches } from './past-launches.tsx'

export function LauncherPage(): ReactNode {
  const t = useTranslations('launcher')
  const chainId = useSearchParams().get('id')?.trim()
  if (chainId) return <LaunchView key={chainId} chainId={chainId} />
  return (
    <>
      <PageHeader title={t('title')} />
      <PageBody className="@container max-w-5xl!">
        <LaunchForm />
        <PastLaunches />
      </PageBody>
    </>
  )
}
