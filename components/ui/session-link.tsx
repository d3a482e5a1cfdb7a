import clsx from 'clsx'
import { ArrowUpRight } from 'lucide-react'
import Link from 'next/link'
import { memo, type ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { HIVE, isInDsh, isPoolTarget, USER } from '@/lib/contract/vocabulary.ts'
import { useSession } from '@/lib/live/hooks.ts'
import { useHostUrl } from '@/lib/queries/hosts.ts'
import { jumpUrl, routes } from '@/lib/view/routes.ts'
import { buttonClass } from './button.tsx'
import { useNameOf } from './use-name-of.ts'

/** A session's title on one line, linked to its view. The sender `user` reads as "You", or as its script. */
export function SessionLink({ id, title, className }: { id: string; title: string; className?: string }): ReactNode {
  const nameOf = useNameOf()
  if (id === USER || id === HIVE)
    return <span className={clsx('shrink-0 font-medium', className)}>{nameOf(id, title)}</span>
  return (
    <Link
      href={routes.session(id)}
      prefetch={false}
      className={clsx(
        'relative inline-block min-w-0 max-w-full truncate align-bottom font-medium hover:underline',
        className,
      )}
    >
      {title}
    </Link>
  )
}

/** The session in the DSH of its own host. */
export const useJumpUrl = (sessionId: string): string => jumpUrl(sessionId, useHostUrl()(useSession(sessionId)?.host))

type JumpProps = { sessionId: string; iconOnly?: boolean; size?: 'sm' | 'md'; className?: string }

/** Opens the session in DSH's own page. */
export function JumpLink(props: JumpProps): ReactNode {
  return <JumpLinkOnHost {...props} host={useSession(props.sessionId)?.host} />
}

/** For a row that has its session at hand, and so need not follow the list of all. */
export const JumpLinkOnHost = memo(function JumpLinkOnHost({
  sessionId,
  host,
  iconOnly,
  size = 'sm',
  className,
}: JumpProps & { host: string | undefined }): ReactNode {
  const label = useTranslations('ui')('jump')
  const href = jumpUrl(sessionId, useHostUrl()(host))
  if (!isInDsh(sessionId) || isPoolTarget(sessionId) || sessionId === HIVE) return null
  return (
    <a
      href={href}
      target="_blank"
      rel="noopener"
      title={label}
      className={clsx(
        'relative',
        buttonClass({ variant: iconOnly ? 'ghost' : 'secondary', size, square: iconOnly }),
        className,
      )}
    >
      <ArrowUpRight />
      <span className={clsx(iconOnly && 'sr-only')}>{label}</span>
    </a>
  )
})
