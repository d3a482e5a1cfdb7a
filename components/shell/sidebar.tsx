import { FlaskConical, Keyboard, Radio, Search, Settings2, TriangleAlert, WifiOff } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { Badge } from '@/components/ui/badge.tsx'
import { IconButton } from '@/components/ui/button.tsx'
import { Kbd } from '@/components/ui/kbd.tsx'
import { BASE_PATH } from '@/lib/contract/vocabulary.ts'
import { useConnection, useHealth } from '@/lib/live/hooks.ts'
import { countLimitations } from '@/lib/view/health.ts'
import { Navigation } from './navigation.tsx'
import type { OverlayName } from './overlay-choice.ts'

const CONNECTION_LOOKS = {
  connecting: { tone: 'neutral', icon: Radio },
  live: { tone: 'success', icon: Radio },
  offline: { tone: 'danger', icon: WifiOff },
} as const

/** On a phone it becomes the top bar. */
export function Sidebar({ onOpen }: { onOpen(overlay: OverlayName): void }): ReactNode {
  const t = useTranslations('shell')
  const connection = useConnection()
  const { data: health } = useHealth()
  const limitations = health?.ok ? countLimitations(health) : 0

  return (
    <header className="flex shrink-0 max-md:h-12 max-md:items-center max-md:gap-1 max-md:border-b max-md:pr-1 max-md:pl-4 md:w-52 md:flex-col md:gap-2 md:p-2">
      <div className="flex min-w-0 items-center gap-2 font-semibold text-base max-md:mr-auto md:h-12 md:px-1.5">
        {/* biome-ignore lint/performance/noImgElement: a static export has no image optimiser */}
        <img src={`${BASE_PATH}/icon.svg`} alt="" className="size-5.5" />
        <span className="truncate">Session Hive</span>
      </div>
      <button
        type="button"
        onClick={() => onOpen('palette')}
        className="flex h-8 items-center gap-2.5 rounded-md border bg-surface px-2 text-faint shadow-card hover:text-ink max-md:hidden"
      >
        <Search />
        <span className="flex-1 text-left">{t('search')}</span>
        <Kbd keys="mod+k" />
      </button>
      <Navigation />
      <div className="flex items-start gap-1.5 md:mt-auto md:flex-col md:px-2">
        {limitations > 0 && (
          <button type="button" onClick={() => onOpen('settings')} className="flex max-md:hidden">
            <Badge tone="attention" icon={TriangleAlert}>
              {t('limited', { count: limitations })}
            </Badge>
          </button>
        )}
        {health?.scripted && (
          <span title={t('scriptedWhy')} className="flex">
            <Badge icon={FlaskConical} className="border border-line-strong">
              {t('scripted')}
            </Badge>
          </span>
        )}
      </div>
      <div className="flex items-center md:pl-2">
        <Badge {...CONNECTION_LOOKS[connection]} shape="plain" className="mr-auto max-md:hidden">
          {t(`connection.${connection}`)}
        </Badge>
        <IconButton icon={Search} label={t('search')} onClick={() => onOpen('palette')} className="md:hidden" />
        <IconButton
          icon={Keyboard}
          label={t('shortcuts.title')}
          onClick={() => onOpen('shortcuts')}
          className="max-md:hidden"
        />
        <IconButton icon={Settings2} label={t('settings.title')} onClick={() => onOpen('settings')} />
      </div>
    </header>
  )
}
