import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { InlineError, Notice } from '@/components/ui/states.tsx'
import { Labelled } from './parts.tsx'
import type { BodyProps } from './use-answering.ts'

export function ConfigBody({ item }: BodyProps<'config'>): ReactNode {
  const t = useTranslations('inbox.config')
  return (
    <>
      <InlineError error={item.detail.cause} />
      <Labelled label={t('file')}>
        <p className="select-all font-mono text-xs wrap-anywhere">{item.detail.file}</p>
      </Labelled>
      {item.state === 'open' && <Notice>{t('fix')}</Notice>}
    </>
  )
}
