'use client'

import { Download, Waypoints } from 'lucide-react'
import Link from 'next/link'
import { useQueryState } from 'nuqs'
import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { buttonClass } from '@/components/ui/button.tsx'
import { PageBody, PageHeader } from '@/components/ui/page.tsx'
import { ChainBadge } from '@/components/ui/state-badge.tsx'
import { ErrorState, Skeleton } from '@/components/ui/states.tsx'
import { api, isMissing } from '@/lib/live/client.ts'
import { useChain } from '@/lib/live/hooks.ts'
import { useWaits } from '@/lib/queries/graph.ts'
import { useChainRelays } from '@/lib/queries/history.ts'
import { routes } from '@/lib/view/routes.ts'
import { BlockerNotice } from '../blocker-notice.tsx'
import { StopChainButton } from '../stop-chain-button.tsx'
import { ChainSummary } from './chain-summary.tsx'
import { MissingChain } from './missing-chain.tsx'
import { Waterfall } from './waterfall.tsx'

function Placeholder({ children }: { children: ReactNode }): ReactNode {
  const t = useTranslations('relays.chain')
  return (
    <>
      <PageHeader title={t('title')} parent={{ href: routes.chains, label: t('chains') }} />
      <PageBody>{children}</PageBody>
    </>
  )
}

function ChainView({ id }: { id: string }): ReactNode {
  const t = useTranslations('relays.chain')
  const { data: chain, error, refetch } = useChain(id)
  const relays = useChainRelays(id)
  const waits = useWaits(id)
  if (isMissing(error))
    return (
      <Placeholder>
        <MissingChain />
      </Placeholder>
    )
  if (!chain) return <Placeholder>{error ? <ErrorState error={error} onRetry={refetch} /> : <Skeleton />}</Placeholder>

  return (
    <>
      <PageHeader
        title={chain.label}
        parent={{ href: routes.chains, label: t('chains') }}
        meta={<ChainBadge state={chain.state} />}
      >
        {(['markdown', 'json'] as const).map(format => (
          <a
            key={format}
            download
            href={api.exportChainUrl(id, format)}
            aria-label={t('exportAs', { format: t(format) })}
            className={buttonClass({ variant: 'ghost', size: 'sm' })}
          >
            <Download className="max-sm:hidden" />
            {t(format)}
          </a>
        ))}
        <Link href={routes.chainGraph(id)} className={buttonClass({ size: 'sm' })}>
          <Waypoints />
          {t('graph')}
        </Link>
        <StopChainButton chain={chain} />
      </PageHeader>
      <PageBody className="gap-4!">
        <ChainSummary chain={chain} />
        {chain.open > 0 && <BlockerNotice wait={waits.below(chain.from)} />}
        {relays.data && <Waterfall chain={chain} relays={relays.data} />}
        {!relays.data && (relays.error ? <ErrorState error={relays.error} onRetry={relays.refetch} /> : <Skeleton />)}
      </PageBody>
    </>
  )
}

export function ChainPage(): ReactNode {
  const id = useQueryState('id')[0]?.trim()
  return id ? (
    <ChainView key={id} id={id} />
  ) : (
    <Placeholder>
      <MissingChain />
    </Placeholder>
  )
}
