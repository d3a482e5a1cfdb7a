import { Ban, Check, FlaskConical } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { Badge } from '@/components/ui/badge.tsx'
import { Dialog } from '@/components/ui/dialog.tsx'
import { Section } from '@/components/ui/page.tsx'
import { Segmented } from '@/components/ui/segmented.tsx'
import { Notice, ServerMessage } from '@/components/ui/states.tsx'
import { THEME_CHOICES, useTheme } from '@/components/ui/use-theme.ts'
import type { Availability, Health, HostFeature } from '@/lib/contract/health.ts'
import { useHealth } from '@/lib/live/hooks.ts'
import { LANGUAGES, useLocaleChoice } from './use-locale-choice.ts'
import { WebhookSettings } from './webhook-settings.tsx'

function Capability({ name, on, reason }: Availability & { name: string }): ReactNode {
  const t = useTranslations('shell.settings')
  return (
    <li className="flex items-start justify-between gap-4 px-3 py-1.5">
      <div className="min-w-0">
        {name}
        {!on && <ServerMessage text={reason} />}
      </div>
      <Badge shape="plain" tone={on ? 'success' : 'neutral'} icon={on ? Check : Ban}>
        {t(on ? 'on' : 'off')}
      </Badge>
    </li>
  )
}

function HostFacts({ health }: { health: Health }): ReactNode {
  const t = useTranslations('shell')
  const version = <span className="text-faint text-xs">{t('settings.version', { version: health.version })}</span>
  return (
    <Section title={t('settings.host')} action={version}>
      {health.scripted && <Notice icon={FlaskConical}>{t('scriptedWhy')}</Notice>}
      <ul className="card divide-y">
        {health.skippedTools.map(({ name, reason }) => (
          <Capability key={name} name={t('settings.skipped', { name })} on={false} reason={reason} />
        ))}
        {Object.entries(health.host.features).map(([name, availability]) => (
          <Capability key={name} name={t(`settings.features.${name as HostFeature}`)} {...availability} />
        ))}
      </ul>
    </Section>
  )
}

export function SettingsDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useTranslations('shell.settings')
  const { choice, choose } = useTheme()
  const [locale, setLocale] = useLocaleChoice()
  const { data: health } = useHealth()
  const themes = THEME_CHOICES.map(value => ({ value, label: t(`themes.${value}`) }))

  return (
    <Dialog title={t('title')} onClose={onClose}>
      <div className="space-y-4">
        <div className="grid grid-cols-[1fr_auto] items-center gap-3 font-semibold">
          {t('theme')}
          <Segmented label={t('theme')} value={choice} options={themes} onChange={choose} />
          {t('language')}
          <Segmented label={t('language')} value={locale} options={LANGUAGES} onChange={setLocale} />
        </div>
        {health?.ok && <WebhookSettings webhook={health.webhook} />}
        {health && <HostFacts health={health} />}
      </div>
    </Dialog>
  )
}
