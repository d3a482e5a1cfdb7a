import { Archive, ArrowLeft, ChevronDown, ChevronUp } from 'lucide-react'
import Link from 'next/link'
import { type ReactNode, useState } from 'react'
import { useTranslations } from 'use-intl'
import { HostLabel } from '@/components/hosts/host-label.tsx'
import { Badge } from '@/components/ui/badge.tsx'
import { Button, IconButton } from '@/components/ui/button.tsx'
import { Ago, Elapsed } from '@/components/ui/figures.tsx'
import { Kbd } from '@/components/ui/kbd.tsx'
import { JumpLink, SessionLink, useJumpUrl } from '@/components/ui/session-link.tsx'
import { useHotkey } from '@/components/ui/use-hotkey.ts'
import type { InboxItem } from '@/lib/contract/inbox.ts'
import { urgencyOf } from '@/lib/contract/urgency.ts'
import { HIVE } from '@/lib/contract/vocabulary.ts'
import { routes } from '@/lib/view/routes.ts'
import { keepsMail } from '@/lib/view/triage.ts'
import { useItemTitle, useOutcome } from './item-words.ts'
import { RestoreButton } from './restore-button.tsx'
import type { Reading } from './use-reading.ts'
import { viewOf } from './views.tsx'

const NAMED_AT_FIRST = 6

function BlockedSessions({ item: { blockedSessions, blocks } }: { item: InboxItem }): ReactNode {
  const t = useTranslations('inbox.pane')
  const [all, setAll] = useState(false)
  const named = all ? blockedSessions : blockedSessions.slice(0, NAMED_AT_FIRST)
  return (
    <div className="flex flex-wrap items-center gap-1.5 text-xs">
      <span className="mr-0.5 font-medium text-attention">{t('blocks', { count: blocks })}</span>
      {named.map(session => (
        <span key={session.id} className="flex max-w-48 rounded-sm border px-1.5 py-0.5 text-muted">
          <SessionLink {...session} />
        </span>
      ))}
      {named.length < blocks && (
        <button type="button" className="link text-muted" onClick={() => setAll(true)}>
          {t('moreSessions', { count: blocks - named.length })}
        </button>
      )}
    </div>
  )
}

type HeaderProps = { item: InboxItem; shown: boolean; reading: Reading; onDismiss(): void }

export function ItemHeader({ item, shown, reading, onDismiss }: HeaderProps): ReactNode {
  const t = useTranslations('inbox')
  const jump = useTranslations('ui')('jump')
  const title = useItemTitle()(item)
  const outcomeOf = useOutcome()
  const isOfHive = item.sessionId === HIVE
  const jumpUrl = useJumpUrl(item.sessionId)
  useHotkey('o', () => window.open(jumpUrl, '_blank', 'noopener'), {
    label: jump,
    role: 'decides',
    enabled: shown && !isOfHive,
  })

  return (
    <div className="space-y-3">
      <div className="flex items-center gap-1.5">
        <IconButton
          icon={ArrowLeft}
          label={t('pane.back')}
          className="-ml-2 lg:hidden"
          onClick={() => reading.open(null)}
        />
        <Badge {...viewOf(item).look(item)} className="mr-auto">
          {t(`kind.${item.kind}`)}
        </Badge>
        {item.dismissible && (
          <Button size="sm" icon={Archive} aria-disabled={!reading.ready} onClick={() => reading.ready && onDismiss()}>
            {t('pane.dismiss')}
            {!keepsMail(item) && <Kbd keys="e" />}
          </Button>
        )}
        {item.closeReason === 'dismissed' && (
          <RestoreButton items={[item]} reading={reading} label={t('pane.restore')} />
        )}
        <JumpLink sessionId={item.sessionId} className="max-sm:hidden" />
        <JumpLink sessionId={item.sessionId} iconOnly className="sm:hidden" />
        <IconButton icon={ChevronUp} size="sm" label={t('keys.previous')} onClick={() => reading.step(-1)} />
        <IconButton
          icon={ChevronDown}
          size="sm"
          label={t('keys.next')}
          className="-ml-1.5"
          onClick={() => reading.step(1, { wrap: true })}
        />
      </div>
      <div className="space-y-1">
        <h2 className="font-semibold text-lg wrap-anywhere md:text-xl">{title}</h2>
        <div className="flex flex-wrap items-center gap-x-3 gap-y-1 text-muted">
          {!isOfHive && <SessionLink id={item.sessionId} title={item.sessionTitle} className="text-ink" />}
          <HostLabel name={item.host} />
          {urgencyOf(item) > 0 ? (
            <span>{t.rich('pane.waiting', { time: () => <Elapsed since={item.createdAt} /> })}</span>
          ) : (
            <Ago at={item.closedAt ?? item.createdAt} />
          )}
          {item.chainId && (
            <Link href={routes.chain(item.chainId)} prefetch={false} className="link">
              {t('pane.chain')}
            </Link>
          )}
          {item.kind === 'result' && viewOf(item).marks?.(item)}
          {item.state === 'closed' && <Badge>{outcomeOf(item)}</Badge>}
        </div>
      </div>
      {item.blocks > 0 && <BlockedSessions item={item} />}
    </div>
  )
}
