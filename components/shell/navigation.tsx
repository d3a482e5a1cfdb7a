import clsx from 'clsx'
import Link from 'next/link'
import { usePathname, useRouter } from 'next/navigation'
import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { Kbd } from '@/components/ui/kbd.tsx'
import { useHotkey } from '@/components/ui/use-hotkey.ts'
import { useBlockingCount } from '@/lib/live/hooks.ts'
import { DESTINATIONS, type Destination } from './destinations.ts'

function WaitingCount(): ReactNode {
  const t = useTranslations('shell')
  const count = useBlockingCount()
  if (count === 0) return null
  return (
    <span className="min-w-4.5 rounded-full bg-attention px-1 text-center font-semibold text-surface text-xs/4.5 tabular-nums max-md:absolute max-md:top-1 max-md:left-1/2 max-md:ml-1">
      <span aria-hidden>{count}</span>
      <span className="sr-only">{t('waiting', { count })}</span>
    </span>
  )
}

function NavigationLink({ name, href, icon: Icon, keys, owns }: Destination): ReactNode {
  const t = useTranslations('shell')
  const router = useRouter()
  const pathname = usePathname()
  const label = t(`nav.${name}`)
  const current = [href, ...owns].some(path => path === pathname)
  useHotkey(keys, () => router.push(href), {
    label: name === 'launcher' ? label : t('goTo', { page: label }),
    global: true,
  })

  return (
    <Link
      href={href}
      prefetch={false}
      aria-current={current ? 'page' : undefined}
      className={clsx(
        'group relative flex items-center rounded-md font-medium',
        'max-md:h-13 max-md:shrink-0 max-md:grow max-md:px-0.5 max-md:flex-col max-md:justify-center max-md:gap-0.5 max-md:text-[0.6875rem]/4 md:h-8 md:gap-2.5 md:px-2',
        current ? 'text-ink md:bg-selected' : 'text-muted hover:text-ink md:hover:bg-selected/60',
      )}
    >
      <Icon className={clsx('max-md:size-5', current && 'stroke-[2.25]')} />
      <span className="md:flex-1">{label}</span>
      <Kbd keys={keys} className="invisible text-faint max-md:hidden group-hover:visible" />
      {name === 'inbox' && <WaitingCount />}
    </Link>
  )
}

/** A column in the sidebar; on a phone, a bar along the bottom. */
export function Navigation(): ReactNode {
  const t = useTranslations('shell.nav')
  return (
    <nav
      aria-label={t('label')}
      className="flex max-md:fixed max-md:inset-x-0 max-md:bottom-0 max-md:overflow-x-auto max-md:border-t max-md:bg-canvas md:flex-col md:gap-0.5"
    >
      {DESTINATIONS.map(destination => (
        <NavigationLink key={destination.name} {...destination} />
      ))}
    </nav>
  )
}
