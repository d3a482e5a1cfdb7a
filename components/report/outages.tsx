import { CloudOff } from 'lucide-react'
import type { ReactNode } from 'react'
import { useLocale, useTranslations } from 'use-intl'
import { Notice } from '@/components/ui/states.tsx'
import type { PastOutage } from '@/lib/contract/outages.ts'
import { formatDuration } from '@/lib/view/format.ts'

/** Outages that are over. One that lasts has its banner on every page. */
export function PastOutages({ outages }: { outages: PastOutage[] }): ReactNode {
  const t = useTranslations('report')
  const locale = useLocale()
  if (outages.length === 0) return null
  return (
    <Notice icon={CloudOff}>
      <ul className="space-y-1">
        {outages.map(({ provider, model, since, endedAt, cause }) => (
          <li key={`${provider} ${model} ${since}`}>
            {t('outage', {
              model: model ?? provider,
              span: formatDuration(endedAt - since, locale),
              until: new Date(endedAt).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' }),
            })}{' '}
            <span className="text-muted">{cause}</span>
          </li>
        ))}
      </ul>
    </Notice>
  )
}
