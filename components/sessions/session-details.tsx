import clsx from 'clsx'
import { Pencil } from 'lucide-react'
import Link from 'next/link'
import { type ReactNode, useState } from 'react'
import { useTranslations } from 'use-intl'
import { LastHeard } from '@/components/agents/agent-facts.tsx'
import { HostLabel } from '@/components/hosts/host-label.tsx'
import { ItemRow } from '@/components/inbox/item-row.tsx'
import { Cost } from '@/components/money/cost.tsx'
import { RelayRow } from '@/components/relays/relay-row.tsx'
import { Button, buttonClass } from '@/components/ui/button.tsx'
import { Ago, Tokens } from '@/components/ui/figures.tsx'
import { Section } from '@/components/ui/page.tsx'
import { InlineError } from '@/components/ui/states.tsx'
import type { Session } from '@/lib/contract/sessions.ts'
import { MAIL_SHOWN, useMail, usePagesOf } from '@/lib/queries/sessions.ts'
import { routes } from '@/lib/view/routes.ts'
import { EditSessionDialog } from './edit-session-dialog.tsx'
import { ContextPressure } from './session-facts.tsx'

const LIST = 'card divide-y overflow-hidden'

function Facts({ session }: { session: Session }): ReactNode {
  const t = useTranslations('sessions.view')
  const [editing, setEditing] = useState(false)
  const { role, task, cwd, preset, tokens, contextPressure, lastActiveAt } = session
  const facts = [
    ['role', role ?? <span className="text-faint">{t('noRole')}</span>],
    [
      'task',
      task && (
        <Link href={routes.chain(task.chainId)} prefetch={false} className="link">
          {task.label}
        </Link>
      ),
    ],
    ['host', session.host && <HostLabel name={session.host} />],
    ['workspace', cwd],
    ['branch', session.branch],
    ['preset', preset],
    ['tokens', session.kind !== 'agent' && <Tokens key="tokens" count={tokens} />],
    ['cost', session.usage.cost !== 0 && <Cost key="cost" usage={session.usage} />],
    ['context', contextPressure !== null && <ContextPressure share={contextPressure} />],
    [
      'active',
      session.agent ? <LastHeard key="heard" at={session.agent.lastHeardAt} /> : <Ago key="active" at={lastActiveAt} />,
    ],
  ] as const
  const edit = (
    <Button variant="ghost" size="sm" icon={Pencil} onClick={() => setEditing(true)}>
      {t('edit')}
    </Button>
  )

  return (
    <Section title={t('details')} action={edit}>
      <dl className="space-y-1.5">
        {facts.map(
          ([name, value]) =>
            value && (
              <div key={name} className="flex gap-3">
                <dt className="w-20 shrink-0 text-faint">{t(`fields.${name}`)}</dt>
                <dd className="flex min-w-0 wrap-anywhere">{value}</dd>
              </div>
            ),
        )}
      </dl>
      {editing && <EditSessionDialog session={session} onClose={() => setEditing(false)} />}
    </Section>
  )
}

function Mail({ id, end }: { id: string; end: 'from' | 'to' }): ReactNode {
  const t = useTranslations('sessions.view')
  const { data: relays, error } = useMail(id, end)
  const all = relays?.length === MAIL_SHOWN && (
    <Link href={routes.mailOf(id)} prefetch={false} className={buttonClass({ variant: 'ghost', size: 'sm' })}>
      {t('allMail')}
    </Link>
  )
  return (
    <Section title={t(end === 'to' ? 'mailIn' : 'mailOut')} action={all}>
      {!relays && <InlineError error={error} />}
      {relays?.length === 0 && <p className="-mt-2 text-faint">{t('noMail')}</p>}
      <ul className={clsx(LIST, 'empty:hidden')}>
        {relays?.map(relay => (
          <RelayRow key={relay.id} relay={relay} omit={end} />
        ))}
      </ul>
    </Section>
  )
}

function Pages({ id }: { id: string }): ReactNode {
  const t = useTranslations('sessions.view')
  const { data: pages } = usePagesOf(id)
  if (!pages?.length) return null
  return (
    <Section title={t('pages')}>
      <ul className={LIST}>
        {pages.map(item => (
          <ItemRow key={item.id} item={item} />
        ))}
      </ul>
    </Section>
  )
}

export function SessionDetails({ session, className }: { session: Session; className?: string }): ReactNode {
  return (
    <div className={clsx('relative shrink-0 space-y-4 overflow-y-auto bg-sunken px-4 py-3', className)}>
      <Facts session={session} />
      <Pages id={session.id} />
      <Mail id={session.id} end="to" />
      <Mail id={session.id} end="from" />
    </div>
  )
}
