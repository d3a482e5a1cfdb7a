import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { InlineError } from '@/components/ui/states.tsx'
import type { BodyProps } from './use-answering.ts'

export function FaultBody({ item }: BodyProps<'fault'>): ReactNode {
  const t = useTranslations('inbox.fault')
  return (
    <>
      <p className="text-muted">{t('why')}</p>
      <InlineError error={item.excerpt} />
    </>
  )
}
