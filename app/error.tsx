'use client'

import { RotateCw, TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { Button } from '@/components/ui/button.tsx'
import { PageHeader } from '@/components/ui/page.tsx'
import { EmptyState } from '@/components/ui/states.tsx'

export default function PageError({ error }: { error: Error }): ReactNode {
  const t = useTranslations('shell.crashed')
  const reload = (
    <Button icon={RotateCw} onClick={() => location.reload()}>
      {t('reload')}
    </Button>
  )
  return (
    <>
      <PageHeader title={t('title')} />
      <EmptyState icon={TriangleAlert} title={t('heading')} action={reload}>
        {error.message}
      </EmptyState>
    </>
  )
}
