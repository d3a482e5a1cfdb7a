import Link from 'next/link'
import { memo, type ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { Ago } from '@/components/ui/figures.tsx'
import { Section } from '@/components/ui/page.tsx'
import { ChainBadge } from '@/components/ui/state-badge.tsx'
import { InlineError, Skeleton } from '@/components/ui/states.tsx'
import type { Chain } from '@/lib/contract/relays.ts'
import { USER } from '@/lib/contract/vocabulary.ts'
import { useChainHistory } from '@/lib/queries/history.ts'
import { routes } from '@/lib/view/routes.ts'
import { RerunActions } from './rerun-actions.tsx'

const LAUNCHES_SHOWN = 30

const LaunchRow = memo(function LaunchRow({ chain }: { chain: Chain }): ReactNode {
  const t = useTranslations('sessions.chains')
  return (
    <li className="relative flex flex-wrap items-center gap-x-3 gap-y-1.5 py-2 pr-2 pl-4 hover:bg-hover">
      <div className="flex min-w-0 flex-1 basis-72 items-center gap-2">
        <ChainBadge state={chain.state} shape="icon" />
        <Link href={routes.launch(chain.id)} prefetch={false} className="row-link truncate font-medium">
          {chain.label}
        </Link>
        <span className="ml-auto shrink-0 text-faint text-xs">
          {t('relays', { count: chain.relays })} · <Ago at={chain.createdAt} />
        </span>
      </div>
      <RerunActions chain={chain} />
    </li>
  )
})

export function PastLaunches(): ReactNode {
  const t = useTranslations('launcher.past')
  const { data, error } = useChainHistory({ from: USER }, LAUNCHES_SHOWN)
  const chains = data?.items
  return (
    <Section title={t('title')}>
      {!chains && (error ? <InlineError error={error} /> : <Skeleton rows={2} />)}
      {chains?.length === 0 && <p className="text-faint">{t('none')}</p>}
      <ul className="card divide-y overflow-hidden empty:hidden">
        {chains?.map(chain => (
          <LaunchRow key={chain.id} chain={chain} />
        ))}
      </ul>
    </Section>
  )
}
