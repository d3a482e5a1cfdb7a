'use client'

import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { PageHeader } from '@/components/ui/page.tsx'
import { MissingState } from '@/components/ui/states.tsx'

export default function NotFound(): ReactNode {
  const t = useTranslations('shell.notFound')
  return (
    <>
      <PageHeader title={t('title')} />
      <MissingState title={t('heading')}>{t('body')}</MissingState>
    </>
  )
}
