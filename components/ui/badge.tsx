import clsx from 'clsx'
import type { LucideIcon } from 'lucide-react'
import { memo, type ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import type { TaskLanding } from '@/lib/contract/landing.ts'
import type { ChainState } from '@/lib/contract/vocabulary.ts'
import { type Staged, stageOf } from '@/lib/view/stages.ts'
import type { ShownStatus } from '@/lib/view/status.ts'
import { CHAIN_LOOKS, STAGE_LOOKS, STATUS_LOOKS, TONES, type Tone } from './tones.ts'

/** `pill` is filled, `plain` suits dense rows, and `icon` keeps its words for the tooltip and screen readers. */
type Shape = { shape?: 'pill' | 'plain' | 'icon'; className?: string }

type BadgeProps = Shape & { tone?: Tone; icon?: LucideIcon; children: ReactNode }

export const Badge = memo(function Badge({
  tone = 'neutral',
  icon: Icon,
  shape = 'pill',
  className,
  children,
}: BadgeProps): ReactNode {
  return (
    <span
      title={shape === 'icon' ? String(children) : undefined}
      className={clsx(
        'relative inline-flex h-5 shrink-0 items-center whitespace-nowrap font-medium text-xs',
        TONES[tone].text,
        shape === 'pill' ? ['gap-1 rounded-sm px-1.5', TONES[tone].soft] : 'gap-1.5',
        className,
      )}
    >
      {Icon && <Icon className={shape === 'pill' ? 'size-3 stroke-2' : 'size-3.5 stroke-2'} />}
      {shape === 'icon' ? <span className="sr-only">{children}</span> : children}
    </span>
  )
})

export function StatusBadge({ status, ...rest }: Shape & { status: ShownStatus }): ReactNode {
  const t = useTranslations('ui.status')
  return (
    <Badge {...STATUS_LOOKS[status]} {...rest}>
      {t(status)}
    </Badge>
  )
}

type StateProps = Shape & { relay: Staged; landing?: TaskLanding }

export function StateBadge({ relay, landing, ...rest }: StateProps): ReactNode {
  const t = useTranslations('ui.state')
  const shown = stageOf(relay, landing)
  return (
    <Badge {...STAGE_LOOKS[shown]} {...rest}>
      {t(shown)}
    </Badge>
  )
}

export function ChainBadge({ state, ...rest }: Shape & { state: ChainState }): ReactNode {
  const t = useTranslations('ui.chain')
  return (
    <Badge {...CHAIN_LOOKS[state]} {...rest}>
      {t(state)}
    </Badge>
  )
}
