// How the phases of a relay are drawn. Each has a shape of its own, so none rests on colour alone.

import clsx from 'clsx'
import type { ReactNode } from 'react'
import { useLocale, useTranslations } from 'use-intl'
import { useNow } from '@/components/ui/figures.tsx'
import type { Phase, Relay } from '@/lib/contract/relays.ts'
import { timesOf } from '@/lib/view/accounts.ts'
import { formatDuration } from '@/lib/view/format.ts'

export const PHASE_BARS: Record<Phase, string> = {
  queued: 'h-1 bg-faint/60',
  working: 'h-3 bg-active',
  waiting: 'h-3 border-waiting border-y bg-waiting-soft',
  person: 'h-3 bg-[repeating-linear-gradient(135deg,var(--color-brand)_0_4px,var(--color-attention-soft)_4px_6px)]',
}

/** Many relays take less than a second, which the usual durations round away. */
export function useSpanText(): (ms: number) => string {
  const t = useTranslations('relays')
  const locale = useLocale()
  return ms => (ms > 0 && ms < 1000 ? t('milliseconds', { count: ms }) : formatDuration(ms, locale))
}

/** The time of these relays by phase. It doubles as the key to a waterfall. */
export function PhaseTimes({
  relays,
  all,
  className,
}: {
  relays: readonly Relay[]
  all?: boolean
  className?: string
}): ReactNode {
  const t = useTranslations('relays.phase')
  const spanText = useSpanText()
  const times = Object.entries(timesOf(relays, useNow())) as [Phase, number][]
  return (
    <dl className={clsx('flex flex-wrap gap-x-4 gap-y-1 text-xs', className)}>
      {times
        .filter(([, ms]) => all || ms > 0)
        .map(([phase, ms]) => (
          <div key={phase} className="flex items-center gap-1.5 whitespace-nowrap">
            <dt className="flex items-center gap-1.5 text-muted">
              <span className={clsx('w-3.5 rounded-xs', PHASE_BARS[phase])} />
              {t(phase)}
            </dt>
            <dd className="font-medium tabular-nums">{spanText(ms)}</dd>
          </div>
        ))}
    </dl>
  )
}
