import { CloudOff, Unplug } from 'lucide-react'
import Link from 'next/link'
import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { buttonClass } from '@/components/ui/button.tsx'
import { Elapsed } from '@/components/ui/figures.tsx'
import { STATE_LOOKS } from '@/components/ui/looks.ts'
import { Notice } from '@/components/ui/states.tsx'
import type { Look } from '@/components/ui/tones.ts'
import type { Blocker } from '@/lib/contract/blocker.ts'
import { actionOf, type Wait } from '@/lib/view/blockers.ts'
import { routes } from '@/lib/view/routes.ts'
import { useBlockerText } from './use-blocker-text.ts'

const LOOKS: Record<Blocker['reason'], Look> = {
  person: STATE_LOOKS.person,
  silent: STATE_LOOKS.stuck,
  offline: { tone: 'attention', icon: Unplug },
  outage: { tone: 'attention', icon: CloudOff },
  children: STATE_LOOKS.waiting,
  background: STATE_LOOKS.waiting,
  setup: STATE_LOOKS.waiting,
  check: STATE_LOOKS.waiting,
  reviewer: STATE_LOOKS.waiting,
  landing: STATE_LOOKS.waiting,
  busy: STATE_LOOKS.queued,
  dependency: STATE_LOOKS.queued,
  slot: STATE_LOOKS.queued,
}

function lookOf(blocker: Blocker | null): Look {
  if (!blocker) return STATE_LOOKS.waiting
  return blocker.reason === 'person' && blocker.kind === 'hold' ? STATE_LOOKS.held : LOOKS[blocker.reason]
}

type NoticeProps = {
  wait: Wait | undefined
  /** The session whose page this is on, which needs no link to itself. */
  within?: string
  className?: string
}

/** Says why work waits, since when, and leads to what ends the wait. For one relay, pass `waitAt(relay)`. */
export function BlockerNotice({ wait, within, className }: NoticeProps): ReactNode {
  const t = useTranslations('relays.blocker.actions')
  const blockerText = useBlockerText()
  if (!wait) return null
  const { blocker } = wait
  const action = actionOf(wait)
  const link = action && !(within && action.href === routes.session(within)) && (
    <Link
      href={action.href}
      prefetch={false}
      className={buttonClass({ variant: action.name === 'answer' ? 'primary' : 'secondary', size: 'sm' })}
    >
      {t(action.name)}
    </Link>
  )
  return (
    <Notice {...lookOf(blocker)} action={link} className={className}>
      {blockerText(wait)}
      {blocker && 'since' in blocker && blocker.since !== null && (
        // Not read aloud each second.
        <span aria-hidden>
          {' '}
          <Elapsed since={blocker.since} className="text-muted" />
        </span>
      )}
    </Notice>
  )
}
