import { CloudOff } from 'lucide-react'
import Link from 'next/link'
import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { buttonClass } from '@/components/ui/button.tsx'
import { Elapsed } from '@/components/ui/figures.tsx'
import { BANNER, Notice } from '@/components/ui/states.tsx'
import { useOpenInbox } from '@/lib/live/hooks.ts'
import { useOutages } from '@/lib/queries/outages.ts'
import { routes } from '@/lib/view/routes.ts'

/** One line for each model that is down, however many tasks wait for it. */
export function OutageBanner(): ReactNode {
  const t = useTranslations('money')
  const items = useOpenInbox().data
  // Waiting does not mend a wrong key.
  const isRefusal = (holdId: string | null): boolean =>
    Boolean(items?.some(item => item.id === holdId && item.kind === 'hold' && item.detail.reason === 'quota'))
  return useOutages().map(({ provider, model, since, cause, waiting, holdId }) => (
    <Notice
      key={`${provider}/${model}`}
      tone={holdId ? 'attention' : 'waiting'}
      icon={CloudOff}
      className={BANNER}
      action={
        holdId && (
          <Link href={routes.item(holdId)} className={buttonClass({ size: 'sm' })}>
            {t('decide')}
          </Link>
        )
      }
    >
      {t.rich(isRefusal(holdId) ? 'refused' : 'outage', {
        provider: model ?? provider,
        count: waiting,
        b: words => <span className="font-medium">{words}</span>,
        // A screen reader would otherwise read the banner again every second.
        time: () => (
          <span aria-live="off">
            <Elapsed since={since} />
          </span>
        ),
      })}
      <p title={cause} className="line-clamp-1 text-muted text-xs">
        {cause}
      </p>
    </Notice>
  ))
}
