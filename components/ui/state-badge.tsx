import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import type { TaskLanding } from '@/lib/contract/landing.ts'
import type { ChainState } from '@/lib/contract/vocabulary.ts'
import { type Staged, stageOf } from '@/lib/view/stages.ts'
import type { ShownStatus } from '@/lib/view/status.ts'
import { Badge, type Shape } from './badge.tsx'
import { CHAIN_LOOKS, STAGE_LOOKS, STATUS_LOOKS } from './looks.ts'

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
