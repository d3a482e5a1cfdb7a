// What a view shows in place of its data: nothing yet, nothing at all, or a failure.

import clsx from 'clsx'
import { Info, type LucideIcon, RotateCw, SearchX, TriangleAlert } from 'lucide-react'
import Link from 'next/link'
import type { ReactNode } from 'react'
import { useLocale, useTranslations } from 'use-intl'
import { hasCode } from '@/lib/live/client.ts'
import { useHosts } from '@/lib/queries/hosts.ts'
import { routes } from '@/lib/view/routes.ts'
import { Button, buttonClass } from './button.tsx'
import { TONES, type Tone } from './tones.ts'
import { serverMessageOf, useErrorText } from './use-error-text.ts'

type EmptyProps = { icon: LucideIcon; title: string; children?: ReactNode; action?: ReactNode; className?: string }

/** Says what would be here; `children` and `action` teach the next step. */
export function EmptyState({ icon: Icon, title, children, action, className }: EmptyProps): ReactNode {
  return (
    <div className={clsx('m-auto flex w-full max-w-md flex-col items-center px-6 py-12 text-center', className)}>
      <span className="mb-4 grid size-10 place-items-center rounded-lg border bg-sunken text-muted shadow-card">
        <Icon className="size-5" />
      </span>
      <h2 className="font-semibold text-base wrap-anywhere">{title}</h2>
      {children && <div className="mt-1 text-pretty text-muted wrap-anywhere">{children}</div>}
      {action && <div className="mt-5 flex flex-wrap justify-center gap-2">{action}</div>}
    </div>
  )
}

/** The server's own words, under the screen's. They are English, so in another language they begin folded. */
export function ServerMessage({ text, folded = false }: { text: string | undefined; folded?: boolean }): ReactNode {
  const t = useTranslations('errors')
  const locale = useLocale()
  if (!text) return null
  return (
    <details open={!folded && locale === 'en'} className="mt-1 text-xs">
      <summary className="w-fit cursor-pointer py-1">{t('details')}</summary>
      <p lang="en">{text}</p>
    </details>
  )
}

export function ErrorState({ error, onRetry }: { error: unknown; onRetry(): void }): ReactNode {
  const t = useTranslations('ui')
  const errorText = useErrorText()
  const retry = (
    <Button icon={RotateCw} onClick={() => onRetry()}>
      {t('retry')}
    </Button>
  )
  return (
    <EmptyState icon={TriangleAlert} title={t('loadFailed')} action={retry}>
      <p role="alert">{errorText(error)}</p>
      <ServerMessage text={serverMessageOf(error)} />
    </EmptyState>
  )
}

/** For a link to something that is gone. It always offers a way on. */
export function MissingState({ action, ...rest }: Omit<EmptyProps, 'icon'>): ReactNode {
  const t = useTranslations('ui')
  const ways = (
    <>
      {action}
      <Link href={routes.overview} className={buttonClass()}>
        {t('toOverview')}
      </Link>
    </>
  )
  return <EmptyState icon={SearchX} action={ways} {...rest} />
}

/** Makes a `Notice` span the top of a page. */
export const BANNER = 'shrink-0 rounded-none border-b px-4 md:px-6'

type NoticeProps = { tone?: Tone; icon?: LucideIcon; action?: ReactNode; className?: string; children: ReactNode }

/** A line of news within a page, such as a filter that was not understood. */
export function Notice({ tone = 'neutral', icon: Icon = Info, action, className, children }: NoticeProps): ReactNode {
  return (
    <div
      role={tone === 'danger' ? 'alert' : 'status'}
      className={clsx('flex flex-wrap items-center gap-2 rounded-md px-3 py-2', TONES[tone].soft, className)}
    >
      <div className="flex min-w-0 flex-1 basis-48 gap-2">
        <Icon className={clsx('mt-0.5', TONES[tone].text)} />
        <div className="min-w-0 wrap-anywhere">{children}</div>
      </div>
      {action}
    </div>
  )
}

function Refusal({ error }: { error: unknown }): ReactNode {
  const t = useTranslations('ui')
  const errorText = useErrorText()
  const allOnline = useHosts()?.items.every(host => host.online)
  return allOnline && hasCode(error, 'HOST_UNREACHABLE') ? t('hostWasAway') : errorText(error)
}

/** Why an action failed, next to its form. It renders nothing without an error. */
export function InlineError({ error, className }: { error: unknown; className?: string }): ReactNode {
  if (!error) return null
  return (
    <Notice tone="danger" icon={TriangleAlert} className={className}>
      <Refusal error={error} />
      <ServerMessage text={serverMessageOf(error)} />
    </Notice>
  )
}

export function Skeleton({ rows = 4, className }: { rows?: number; className?: string }): ReactNode {
  const t = useTranslations('ui')
  const widths = Array.from({ length: rows }, (_, row) => `${90 - ((row * 23) % 47)}%`)
  return (
    <div role="status" aria-label={t('loading')} className={clsx('space-y-4 p-4 motion-safe:animate-pulse', className)}>
      {widths.map(width => (
        <div key={width} className="h-4 rounded-sm bg-neutral-soft" style={{ width }} />
      ))}
    </div>
  )
}
