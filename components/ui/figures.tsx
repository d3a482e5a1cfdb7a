// Times, token counts and shares, written the same way everywhere.

import clsx from 'clsx'
import { memo, type ReactNode, useSyncExternalStore } from 'react'
import { useLocale, useTranslations } from 'use-intl'
import { formatDuration, formatTokens } from '@/lib/view/format.ts'
import { TONES, type Tone } from './tones.ts'

const tickers = new Set<() => void>()
let clock: ReturnType<typeof setInterval> | undefined

function tick(): void {
  if (!document.hidden) for (const ticker of tickers) ticker()
}

function onTick(listener: () => void): () => void {
  if (tickers.size === 0) clock = setInterval(tick, 1000)
  tickers.add(listener)
  return () => {
    tickers.delete(listener)
    if (tickers.size === 0) clearInterval(clock)
  }
}

/** The time, rounded down to `stepMs`. One timer serves the whole page. */
export const useNow = (stepMs = 1000): number =>
  useSyncExternalStore(onTick, () => Math.floor(Date.now() / stepMs) * stepMs)

type Styled = { className?: string }

/** A running clock, or a fixed one with `until`. It renders again only when its text changes. */
export const Elapsed = memo(function Elapsed({
  since,
  until,
  className,
}: Styled & { since: number; until?: number | null }): ReactNode {
  const locale = useLocale()
  const text = useSyncExternalStore(onTick, () => formatDuration((until ?? Date.now()) - since, locale))
  return <span className={clsx('whitespace-nowrap tabular-nums', className)}>{text}</span>
})

/** `5m ago`, with the full date as its tooltip. */
export const Ago = memo(function Ago({ at, className }: Styled & { at: number }): ReactNode {
  const t = useTranslations('ui')
  const locale = useLocale()
  const time = useSyncExternalStore(onTick, () => {
    const minutes = Math.floor((Date.now() - at) / 60_000)
    return minutes < 1 ? '' : formatDuration(minutes * 60_000, locale)
  })
  const date = new Date(at)
  return (
    <time
      dateTime={date.toISOString()}
      title={date.toLocaleString(locale)}
      className={clsx('whitespace-nowrap tabular-nums', className)}
    >
      {time ? t('ago', { time }) : t('justNow')}
    </time>
  )
})

export const Tokens = memo(function Tokens({ count, className }: Styled & { count: number }): ReactNode {
  const t = useTranslations('ui')
  return (
    <span title={t('tokens', { count })} className={clsx('whitespace-nowrap tabular-nums', className)}>
      {formatTokens(count, useLocale())}
    </span>
  )
})

function toneOfShare(share: number): Tone {
  if (share >= 0.9) return 'danger'
  return share >= 0.7 ? 'attention' : 'neutral'
}

/** How much of an allowance is used, from 0 to 1. Put the figure next to it. */
export function Meter({ share, label, className = 'w-10' }: Styled & { share: number; label: string }): ReactNode {
  const percent = Math.round(Math.min(1, Math.max(0, share)) * 100)
  return (
    // biome-ignore lint/a11y/useSemanticElements: <meter> cannot be styled alike across browsers
    <span
      role="meter"
      aria-label={label}
      aria-valuenow={percent}
      className={clsx('inline-block h-1 shrink-0 overflow-hidden rounded-full bg-line-strong/60', className)}
    >
      <span className={clsx('block h-full', TONES[toneOfShare(share)].fill)} style={{ width: `${percent}%` }} />
    </span>
  )
}
