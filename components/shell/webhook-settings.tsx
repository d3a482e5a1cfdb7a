import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { Section } from '@/components/ui/page.tsx'
import type { WebhookStatus } from '@/lib/contract/webhook.ts'
import { TestButton } from './webhook.tsx'

export function WebhookSettings({ webhook }: { webhook: WebhookStatus | undefined }): ReactNode {
  const t = useTranslations('shell.webhook')
  if (!webhook) {
    return (
      <Section title={t('title')}>
        <p className="text-muted">{t('none')}</p>
      </Section>
    )
  }
  const { host, format, last } = webhook
  return (
    <Section title={t('title')}>
      <div className="card flex flex-wrap items-center gap-x-4 gap-y-2 px-3 py-2">
        <div className="min-w-0 flex-1 basis-48 wrap-anywhere">
          {t(`formats.${format}`)} <span className="text-muted">· {host}</span>
          <p role="status" className={last?.ok === false ? 'text-danger text-xs' : 'text-muted text-xs'}>
            {last?.ok === false ? `${t('failed', { host })} ${last.reason}` : t(last ? 'delivered' : 'untried')}
          </p>
        </div>
        <TestButton />
      </div>
    </Section>
  )
}
