import { GitBranch } from 'lucide-react'
import Link from 'next/link'
import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { Badge } from '@/components/ui/badge.tsx'
import { buttonClass } from '@/components/ui/button.tsx'
import type { Changes } from '@/lib/contract/changes.ts'
import type { Relay } from '@/lib/contract/relays.ts'
import { routes } from '@/lib/view/routes.ts'
import { IgnoredFiles } from './ignored-files.tsx'
import { LineCounts } from './line-counts.tsx'

type LineProps = { changes: Omit<Changes, 'files' | 'ignored' | 'reviewId'>; children?: ReactNode }

export function ChangesLine({ changes, children }: LineProps): ReactNode {
  const t = useTranslations('review')
  const { branch, into, head, fileCount } = changes
  return (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-1 text-muted text-xs">
      <span className="flex min-w-0 items-center gap-1.5 wrap-anywhere">
        <GitBranch className="size-3.5" />
        {t('route', { branch, into })}
      </span>
      <code className="font-mono text-faint">{head.slice(0, 7)}</code>
      <span>{t('files', { count: fileCount })}</span>
      <LineCounts {...changes} />
      {children}
    </div>
  )
}

/** A retry takes over its task's work as a send-back does, but nobody has rejected that work. */
const stateOf = ({ state }: Changes, { retriedAs }: Pick<Relay, 'retriedAs'>): Changes['state'] | 'retried' =>
  state === 'sent-back' && retriedAs ? 'retried' : state

/** What a task changed, and the way to its review. It renders nothing for a task without changes. */
export function RelayChanges({ relay, className }: { relay: Relay; className?: string }): ReactNode {
  const { id, changes } = relay
  const t = useTranslations('review')
  if (!changes) return null
  return (
    <div className={className}>
      <ChangesLine changes={changes}>
        <Badge tone={changes.state === 'merged' ? 'success' : 'neutral'}>{t(`state.${stateOf(changes, relay)}`)}</Badge>
        {changes.reviewId && (
          <Link href={routes.item(changes.reviewId)} prefetch={false} className={buttonClass({ size: 'sm' })}>
            {t('open')}
          </Link>
        )}
      </ChangesLine>
      <IgnoredFiles relayId={id} paths={changes.ignored} className="mt-2" />
    </div>
  )
}

/** For a row: the size of a task's changes, and the way to their review or what became of them. */
export function ChangesMark({ relay }: { relay: Pick<Relay, 'changes' | 'retriedAs'> }): ReactNode {
  const { changes } = relay
  const t = useTranslations('review')
  if (!changes) return null
  return (
    <>
      <LineCounts {...changes} />
      {changes.state === 'open' && changes.reviewId ? (
        <Link href={routes.item(changes.reviewId)} prefetch={false} className="link relative z-1 -my-1 shrink-0 py-1">
          {t('open')}
        </Link>
      ) : (
        <span className="shrink-0 text-faint">{t(`state.${stateOf(changes, relay)}`)}</span>
      )}
    </>
  )
}
