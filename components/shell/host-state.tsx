// What the shell says when the host is away, has signed the person out, or runs without the hive.

import { PowerOff, TriangleAlert, WifiOff } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { Button, buttonClass } from '@/components/ui/button.tsx'
import { PageHeader } from '@/components/ui/page.tsx'
import { BANNER, EmptyState, Notice, ServerMessage } from '@/components/ui/states.tsx'
import { isSignedOut } from '@/lib/live/client.ts'
import { useConnection, useHealth } from '@/lib/live/hooks.ts'

export function HostBanner(): ReactNode {
  const t = useTranslations('shell')
  const connection = useConnection()
  const { data: health, error } = useHealth()

  if (isSignedOut(error)) {
    const signIn = (
      <Button size="sm" onClick={() => location.reload()}>
        {t('signIn')}
      </Button>
    )
    return (
      <Notice tone="attention" className={BANNER} action={signIn}>
        {t('signedOut')}
      </Notice>
    )
  }
  if (connection === 'offline' && (error || health?.ok)) {
    return (
      <Notice tone="danger" icon={WifiOff} className={BANNER}>
        {t('offline')}
      </Notice>
    )
  }
  if (!health?.ok) return null
  if (health.ledger.state === 'unwritable') {
    return (
      <Notice tone="danger" icon={TriangleAlert} className={BANNER}>
        {t('unwritable')}
        <ServerMessage text={health.ledger.reason} />
      </Notice>
    )
  }
  // On every page, so that no limit is shown or set without it.
  if (health.host.features.brake.on) return null
  return (
    <Notice tone="attention" icon={TriangleAlert} className={BANNER}>
      {t('noBrake')}
    </Notice>
  )
}

/** While the hive is off no page has anything to show, so the reason takes their place. */
export function UnlessHiveOff({ children }: { children: ReactNode }): ReactNode {
  const t = useTranslations('shell.off')
  const { data: health } = useHealth()
  if (!health || health.ok) return children
  const openHost = (
    <a href="/" className={buttonClass()}>
      {t('openHost')}
    </a>
  )
  return (
    <>
      <PageHeader title="Session Hive" />
      <EmptyState icon={PowerOff} title={t('title')} action={openHost}>
        {t(`states.${health.ledger.state}`)}
        <ServerMessage text={health.ledger.reason} />
      </EmptyState>
    </>
  )
}
