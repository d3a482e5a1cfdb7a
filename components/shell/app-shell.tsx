'use client'

import { type ReactNode, Suspense, useCallback, useState } from 'react'
import { useTranslations } from 'use-intl'
import { BrokerBanner } from '@/components/hosts/broker-banner.tsx'
import { InboxNotifier } from '@/components/inbox/inbox-notifier.tsx'
import { OutageBanner } from '@/components/money/outage-banner.tsx'
import { HandOverContext } from '@/components/relays/hand-over-context.ts'
import { toast } from '@/components/ui/toast.ts'
import { useHotkey } from '@/components/ui/use-hotkey.ts'
import { HostBanner, UnlessHiveOff } from './host-state.tsx'
import type { OverlayChoice, OverlayName } from './overlay-choice.ts'
import { Sidebar } from './sidebar.tsx'
import { TypingNotice } from './typing-notice.tsx'
import { useWarmUp } from './use-warm-up.ts'
import { WebhookBanner } from './webhook.tsx'

type Overlays = typeof import('./overlays.tsx')

export function AppShell({ children }: { children: ReactNode }): ReactNode {
  const t = useTranslations('shell')
  const [overlay, setOverlay] = useState<OverlayChoice>()
  const [overlays, setOverlays] = useState<Overlays>()
  const [handingOver, setHandingOver] = useState<string>()
  const unreachable = useTranslations('ui')('unreachable')

  const withOverlays = useCallback(
    (show: () => void): void => {
      import('./overlays.tsx').then(
        loaded => {
          setOverlays(loaded)
          show()
        },
        () => toast.error(unreachable),
      )
    },
    [unreachable],
  )
  const handOver = useCallback((id: string) => withOverlays(() => setHandingOver(id)), [withOverlays])
  // Once loaded it opens within the key's own event, so that what is typed next lands in it.
  const open = (name: OverlayName): void => (overlays ? setOverlay(name) : withOverlays(() => setOverlay(name)))

  useWarmUp(setOverlays)

  useHotkey('mod+k', () => (overlay === 'palette' ? setOverlay(undefined) : open('palette')), {
    label: t('palette.title'),
    global: true,
  })
  useHotkey('?', () => open('shortcuts'), { label: t('shortcuts.title'), global: true })

  return (
    <div className="flex h-dvh flex-col max-md:pb-13.25 md:flex-row">
      <a
        href="#page"
        className="fixed top-2 left-2 z-50 -translate-y-16 rounded-md bg-ink px-3 py-2 text-surface focus:translate-y-0"
      >
        {t('skip')}
      </a>
      <Sidebar onOpen={open} />
      <main
        id="page"
        className="relative flex min-h-0 min-w-0 flex-1 flex-col overflow-hidden bg-surface md:my-2 md:mr-2 md:rounded-lg md:border md:shadow-card"
      >
        <HostBanner />
        <BrokerBanner />
        <WebhookBanner />
        <UnlessHiveOff>
          <OutageBanner />
          <HandOverContext value={handOver}>
            <Suspense>{children}</Suspense>
          </HandOverContext>
        </UnlessHiveOff>
      </main>
      {handingOver && overlays && (
        <overlays.HandOverDialog key={handingOver} relayId={handingOver} onClose={() => setHandingOver(undefined)} />
      )}
      {overlay && overlays && <overlays.Overlay choice={overlay} onSwitch={setOverlay} />}
      <TypingNotice />
      <InboxNotifier />
    </div>
  )
}
