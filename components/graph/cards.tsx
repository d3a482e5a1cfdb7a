import clsx from 'clsx'
import { Layers, UnfoldVertical, UserRound } from 'lucide-react'
import { memo, type ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { IconButton } from '@/components/ui/button.tsx'
import { STAGE_LOOKS, STATUS_LOOKS } from '@/components/ui/looks.ts'
import { memoByValue } from '@/components/ui/memo.ts'
import { TONES } from '@/components/ui/tones.ts'
import type { GraphNode } from '@/lib/contract/relays.ts'
import { isPoolTarget, USER } from '@/lib/contract/vocabulary.ts'
import { useSession } from '@/lib/live/hooks.ts'
import { workspaceName } from '@/lib/view/format.ts'
import { MAX_CELLS } from '@/lib/view/graph-layout.ts'
import type { Stage } from '@/lib/view/stages.ts'
import { NEEDS_A_LOOK, type ShownStatus } from '@/lib/view/status.ts'
import { useNodeStatus } from './node-status.tsx'

const FRAME = 'size-full rounded-lg border bg-raised shadow-card'
const LIT = 'ring-2 ring-ink'
const BORDERS: Partial<Record<ShownStatus, string>> = {
  blocked: 'border-attention',
  paused: 'border-attention',
  stuck: 'border-danger',
}

const needsALook = (stage: Stage): boolean => (NEEDS_A_LOOK as readonly Stage[]).includes(stage)

type SessionCardProps = { node: GraphNode; lit: boolean; selected: boolean; onSelect(sessionId: string): void }

export const SessionCard = memo(function SessionCard({ node, lit, selected, onSelect }: SessionCardProps): ReactNode {
  const t = useTranslations('ui')
  const session = useSession(node.id)
  const isUser = node.id === USER
  const status = useNodeStatus(node)
  const { tone, icon } = STATUS_LOOKS[status]
  const isPool = isPoolTarget(node.id)
  const Icon = isUser ? UserRound : isPool ? Layers : icon
  const doing = session?.tool ?? session?.task?.label ?? session?.branch ?? workspaceName(node.project)
  return (
    <button
      type="button"
      aria-pressed={selected}
      title={isUser ? undefined : node.title}
      onClick={() => onSelect(node.id)}
      className={clsx(
        FRAME,
        'flex items-center gap-2.5 px-2.5 text-left hover:bg-hover',
        BORDERS[status] ?? 'border-line-strong',
        lit && LIT,
      )}
    >
      <span className={clsx('grid size-7 shrink-0 place-items-center rounded-md', TONES[tone].soft, TONES[tone].text)}>
        <Icon />
      </span>
      <span className="min-w-0 in-data-far:sr-only">
        <span className="block truncate font-medium text-base leading-5">{isUser ? t('you') : node.title}</span>{' '}
        {!isUser && !isPool && (
          <span className="block truncate text-muted text-xs">
            <span className={TONES[tone].text}>{t(`status.${status}`)}</span>
            {node.agentName && ` · ${node.agentName}`}
            {node.host && ` · ${node.host}`}
            {doing && ` · ${doing}`}
          </span>
        )}
      </span>
    </button>
  )
})

/** A folded session, with the state of what it was sent. */
export type Cell = { id: string; title: string; state: Stage; failed: number; lit: boolean }

const CellButton = memo(function CellButton({
  id,
  title,
  state,
  failed,
  lit,
  onSelect,
}: Cell & { onSelect(id: string): void }): ReactNode {
  const t = useTranslations()
  const alsoFailed = failed > 0 && state !== 'failed'
  const label = `${title}: ${t(`ui.state.${state}`)}${alsoFailed ? `, ${t('relays.history.failedCount', { count: failed })}` : ''}`
  const { tone, icon: Icon } = STAGE_LOOKS[state]
  const colours = needsALook(state) ? [TONES[tone].fill, 'text-surface'] : [TONES[tone].soft, TONES[tone].text]
  return (
    <button
      type="button"
      title={label}
      aria-label={label}
      onClick={() => onSelect(id)}
      className={clsx(
        'relative grid size-6 place-items-center rounded-md hover:ring-1 hover:ring-current',
        colours,
        lit && `${LIT} ring-offset-1 ring-offset-raised`,
      )}
    >
      <Icon className="size-3.5 stroke-2" />
      {alsoFailed && <span className="absolute -top-0.5 -right-0.5 size-2 rounded-full bg-danger ring-1 ring-raised" />}
    </button>
  )
})

type FoldCardProps = { cells: Cell[]; onSelect(sessionId: string): void; onUnfold(sessionIds: string[]): void }

/** A wide fan-out: one cell for each session, and a count for each state. */
export const FoldCard = memoByValue(function FoldCard({ cells, onSelect, onUnfold }: FoldCardProps): ReactNode {
  const t = useTranslations('graph')
  const stateName = useTranslations('ui.state')
  const byState = Map.groupBy(cells, cell => cell.state)
  const stands = (cell: Cell): number => Number(cell.lit || needsALook(cell.state))
  // Where not all fit, none of those that are left out needs a look before one that is shown.
  const shown = cells.length > MAX_CELLS ? cells.toSorted((a, b) => stands(b) - stands(a)).slice(0, MAX_CELLS) : cells
  return (
    <div className={clsx(FRAME, 'border-line-strong px-[11px]')}>
      <div className="flex h-12 items-center justify-between">
        <div className="min-w-0 in-data-far:invisible">
          <p className="font-medium text-base leading-5">{t('sessions', { count: cells.length })}</p>
          <p className="flex gap-2 overflow-hidden text-xs tabular-nums">
            {(Object.keys(STAGE_LOOKS) as Stage[]).map(state => {
              const { tone, icon: Icon } = STAGE_LOOKS[state]
              return (
                byState.has(state) && (
                  <span
                    key={state}
                    title={stateName(state)}
                    className={clsx('relative flex items-center gap-0.5', TONES[tone].text)}
                  >
                    <Icon className="size-3 stroke-2" />
                    {byState.get(state)?.length}
                    <span className="sr-only">{stateName(state)}</span>
                  </span>
                )
              )
            })}
          </p>
        </div>
        <IconButton
          size="sm"
          icon={UnfoldVertical}
          label={t('unfold', { count: cells.length })}
          className="-mr-1"
          onClick={() => onUnfold(cells.map(cell => cell.id))}
        />
      </div>
      <div className="flex flex-wrap gap-1">
        {shown.map(cell => (
          <CellButton key={cell.id} {...cell} onSelect={onSelect} />
        ))}
      </div>
    </div>
  )
})
