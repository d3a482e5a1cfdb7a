import clsx from 'clsx'
import { ChevronRight, CircleX, FileText, type LucideIcon, Mail, Square, User, Wrench } from 'lucide-react'
import Link from 'next/link'
import { memo, type ReactNode, useState } from 'react'
import { useTranslations } from 'use-intl'
import { Badge } from '@/components/ui/badge.tsx'
import { Ago } from '@/components/ui/figures.tsx'
import { Markdown } from '@/components/ui/markdown.tsx'
import { SessionLink } from '@/components/ui/session-link.tsx'
import { StateBadge } from '@/components/ui/state-badge.tsx'
import { Notice } from '@/components/ui/states.tsx'
import type { TranscriptEntry } from '@/lib/contract/sessions.ts'
import { firstChars, oneLine } from '@/lib/contract/text.ts'
import { LIMITS, USER } from '@/lib/contract/vocabulary.ts'
import { useRelay, useSession } from '@/lib/live/hooks.ts'
import { routes } from '@/lib/view/routes.ts'
import { previewArguments, targetOf } from '@/lib/view/tool-call.ts'

function Raw({ label, text }: { label?: string; text: string }): ReactNode {
  return (
    <div className="rounded-md border bg-sunken p-3 text-xs">
      {label && <p className="mb-1 font-medium text-faint">{label}</p>}
      <pre className="whitespace-pre-wrap font-mono wrap-anywhere">{text}</pre>
    </div>
  )
}

type FoldProps = { icon: LucideIcon; name: ReactNode; preview: string; badge?: ReactNode; children: ReactNode }

/** One line that opens. What it holds can be long, so that is rendered only when asked for. */
function Fold({ icon: Icon, name, preview, badge, children }: FoldProps): ReactNode {
  const [open, setOpen] = useState(false)
  return (
    <details onToggle={event => setOpen(event.currentTarget.open)} className="-my-1 [details+&]:-mt-2">
      <summary className="-mx-1.5 flex h-7 items-center gap-2 rounded-md px-1.5 text-muted text-xs hover:bg-hover">
        <Icon className="size-3.5" />
        <span className="max-w-1/2 shrink-0 truncate font-medium">{name}</span>
        <span className="flex-1 truncate text-faint">{oneLine(firstChars(preview, LIMITS.briefChars))}</span>
        {badge}
        <ChevronRight className={clsx('size-3.5 text-faint', open && 'rotate-90')} />
      </summary>
      {open && <div className="space-y-1.5 pt-1 pb-3">{children}</div>}
    </details>
  )
}

type MessageProps = { icon: LucideIcon; from: ReactNode; at: number; aside?: ReactNode; text: string }

function Message({ icon: Icon, from, at, aside, text }: MessageProps): ReactNode {
  return (
    <div className="my-1 rounded-lg border bg-sunken px-3 py-2.5">
      <div className="mb-1 flex items-center gap-2 text-muted text-xs">
        <Icon className="size-3.5" />
        {from}
        <Ago at={at} className="mr-auto text-faint" />
        {aside}
      </div>
      <Markdown text={text} />
    </div>
  )
}

/** Shows a relay as its sender wrote it, without the framing that is meant for the model. */
function RelayMail({ relayId, at, fallback }: { relayId: string; at: number; fallback: ReactNode }): ReactNode {
  const t = useTranslations('sessions.transcript')
  const { data: relay } = useRelay(relayId)
  if (!relay) return fallback
  const state = (
    <Link href={routes.relay(relayId)} prefetch={false} title={t('openRelay')} className="flex hover:underline">
      <StateBadge relay={relay} shape="plain" />
    </Link>
  )
  const from = <SessionLink id={relay.from} title={relay.fromTitle} />
  return <Message icon={relay.from === USER ? User : Mail} from={from} at={at} aside={state} text={relay.text} />
}

function ToolCall({ text, tool }: Pick<TranscriptEntry, 'text' | 'tool'>): ReactNode {
  const t = useTranslations('sessions.transcript')
  const target = useSession(targetOf(text) ?? '')
  return (
    <Fold
      icon={Wrench}
      name={<span className="font-mono">{tool?.name}</span>}
      preview={previewArguments(text, target)}
      badge={
        tool?.failed && (
          <Badge tone="danger" icon={CircleX}>
            {t('failed')}
          </Badge>
        )
      }
    >
      <Raw label={t('arguments')} text={text} />
      {tool?.result && <Raw label={t('result')} text={tool.result} />}
    </Fold>
  )
}

export const Entry = memo(function Entry({ entry }: { entry: TranscriptEntry }): ReactNode {
  const t = useTranslations('sessions.transcript')
  const { kind, text, at, tool, relayId, mailKind = 'relay', steerIds = [] } = entry

  switch (kind) {
    case 'assistant':
      return <Markdown text={text} />
    case 'person':
      return <Message icon={User} from={<span className="font-medium">{t('kind.person')}</span>} at={at} text={text} />
    case 'tool':
      return <ToolCall text={text} tool={tool} />
    case 'mail':
    case 'context': {
      // The hive's own mail is worded for the model, so its line says what it is in the reader's words.
      const preview = mailKind === 'relay' ? text : t(`mail.${mailKind}`)
      const folded = (
        <Fold icon={kind === 'mail' ? Mail : FileText} name={t(`kind.${kind}`)} preview={preview}>
          <Raw text={text} />
        </Fold>
      )
      return (
        <>
          {relayId ? <RelayMail relayId={relayId} at={at} fallback={folded} /> : folded}
          {steerIds.map(id => (
            <RelayMail key={id} relayId={id} at={at} fallback={null} />
          ))}
        </>
      )
    }
    case 'failure':
    case 'stop':
      return (
        <Notice {...(kind === 'failure' ? { tone: 'danger', icon: CircleX } : { icon: Square })}>
          <span className="mr-2 font-medium">{t(`kind.${kind}`)}</span>
          {text}
        </Notice>
      )
  }
})
