import { TriangleAlert, WifiOff } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { BANNER, Notice } from '@/components/ui/states.tsx'
import { useHosts } from '@/lib/queries/hosts.ts'

/** On every page, because each list lacks the other hosts' part while the broker is out of reach. */
export function BrokerBanner(): ReactNode {
  const t = useTranslations('hosts')
  const { broker, unreadable } = useHosts({ watch: true }) ?? {}
  const isCutOff = broker && broker.state !== 'connected'
  const text =
    broker && broker.state !== 'connected'
      ? t(`broker.${broker.state}`, { address: broker.address, cause: broker.cause ?? '' })
      : unreadable?.[0] && t('unreadable', { name: unreadable[0].from })
  if (!text) return null
  return (
    <Notice tone="attention" icon={isCutOff ? WifiOff : TriangleAlert} className={BANNER}>
      {text}
    </Notice>
  )
}
