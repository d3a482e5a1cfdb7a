import clsx from 'clsx'
import { memo, type ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { STAGE_LOOKS } from '@/components/ui/looks.ts'
import { TONES, toneColor } from '@/components/ui/tones.ts'
import type { GraphEdge } from '@/lib/contract/relays.ts'
import { type Box, curveBetween } from '@/lib/view/graph-layout.ts'
import { type Stage, stageOf } from '@/lib/view/stages.ts'

export const stageOfEdge = (edge: GraphEdge): Stage => stageOf(edge.relays[0] ?? edge)

const DASHES: Partial<Record<Stage, string>> = { queued: '2 4', held: '6 4', cancelled: '2 4' }

type ArrowProps = {
  edge: GraphEdge
  from: Box
  to: Box
  fromName: string
  toName: string
  fromParent: boolean
  /** Undefined while nothing is selected. */
  lit: boolean | undefined
  onSelect(arrowId: string): void
}

/** A line with its head, and a button that gives the state and the count of its relays. */
export const Arrow = memo(function Arrow({
  edge,
  from,
  to,
  fromName,
  toName,
  fromParent,
  lit,
  onSelect,
}: ArrowProps): ReactNode {
  const t = useTranslations('graph')
  const state = stageOfEdge(edge)
  const stateName = useTranslations('ui.state')(state)
  const name = t('edge', { from: fromName, to: toName, count: edge.count, state: stateName })
  const { tone, icon: Icon } = STAGE_LOOKS[state]
  const { path, tip, heading, label } = curveBetween(from, to, fromParent)
  const live = edge.open > 0 || state === 'failed'
  const colour = live || lit ? toneColor(tone) : 'var(--color-line-strong)'
  const Failed = STAGE_LOOKS.failed.icon
  return (
    <>
      <svg
        aria-hidden
        className={clsx(
          'pointer-events-none absolute size-px overflow-visible',
          live || lit ? '-z-1' : '-z-2',
          lit === false && 'opacity-35',
        )}
      >
        <path d={path} fill="none" stroke={colour} strokeWidth={lit ? 3 : 1.5} strokeDasharray={DASHES[state]} />
        <path d={`M${tip.x} ${tip.y}l${-8 * heading} -4.5v9z`} fill={colour} />
        {/* biome-ignore lint/a11y/noStaticElementInteractions: it only widens the target of the button below */}
        <path
          d={path}
          fill="none"
          strokeWidth={14}
          className="cursor-pointer [pointer-events:stroke]"
          onClick={() => onSelect(edge.id)}
        />
      </svg>
      <button
        type="button"
        aria-label={name}
        title={name}
        onClick={() => onSelect(edge.id)}
        style={{ left: label.x, top: label.y }}
        className={clsx(
          'absolute flex h-6 min-w-6 -translate-y-1/2 items-center justify-center gap-1 rounded-full border bg-raised px-1 font-medium text-xs tabular-nums hover:border-current pointer-coarse:h-10 pointer-coarse:min-w-10',
          lit === false ? 'text-faint' : TONES[tone].text,
          label.side === 'before' ? '-translate-x-full' : '-translate-x-1/2',
          lit && 'z-1 border-current',
        )}
      >
        <Icon className="size-3.5 stroke-2" />
        {edge.count > 1 && <span className="pr-0.5 in-data-far:invisible">{edge.count}</span>}
        {edge.failed > 0 && state !== 'failed' && (
          <Failed className={clsx('size-3.5 stroke-2', lit !== false && 'text-danger')} />
        )}
      </button>
    </>
  )
})
