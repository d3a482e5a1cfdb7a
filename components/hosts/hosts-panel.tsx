import { useMutation } from '@tanstack/react-query'
import clsx from 'clsx'
import { Server, ServerOff, Trash2 } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { useTranslations } from 'use-intl'
import { Button } from '@/components/ui/button.tsx'
import { ConfirmDialog } from '@/components/ui/confirm-dialog.tsx'
import { Ago } from '@/components/ui/figures.tsx'
import { Section } from '@/components/ui/page.tsx'
import { TONES } from '@/components/ui/tones.ts'
import type { HiveHost } from '@/lib/contract/hosts.ts'
import { api } from '@/lib/live/client.ts'
import { useHosts } from '@/lib/queries/hosts.ts'

function RemoveButton({ name }: { name: string }): ReactNode {
  const t = useTranslations('hosts')
  const [asking, setAsking] = useState(false)
  const remove = useMutation({ mutationFn: () => api.forgetHost(name), onSuccess: () => setAsking(false) })
  return (
    <>
      <Button variant="ghost" size="sm" aria-label={t('removeNamed', { name })} onClick={() => setAsking(true)}>
        {t('remove')}
      </Button>
      {asking && (
        <ConfirmDialog
          title={t('confirm.title')}
          subject={name}
          effect={t('confirm.effect')}
          keep={t('confirm.keep')}
          confirm={t('remove')}
          icon={Trash2}
          action={remove}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  )
}

function HostCard({ host, removable }: { host: HiveHost; removable: boolean }): ReactNode {
  const t = useTranslations('hosts')
  const { name, online, self, lastSeenAt, sessions } = host
  const Icon = online ? Server : ServerOff
  const tone = TONES[online ? 'success' : 'attention']
  return (
    <li className="card flex items-center gap-3 px-3 py-2">
      <span className={clsx('grid size-7 shrink-0 place-items-center rounded-md', tone.soft, tone.text)}>
        <Icon />
      </span>
      <div className="min-w-0 flex-1">
        <p className="truncate font-medium">{name}</p>
        <p className="text-muted text-xs">
          {online ? t(self ? 'here' : 'online') : t.rich('lastSeen', { time: () => <Ago at={lastSeenAt} /> })}
          {' · '}
          {t('sessions', { count: sessions })}
        </p>
      </div>
      {removable && !online && <RemoveButton name={name} />}
    </li>
  )
}

export function HostsPanel(): ReactNode {
  const t = useTranslations('hosts')
  const hosts = useHosts()
  if (!hosts) return null
  return (
    <Section title={t('title')}>
      <ul className="grid gap-3 @2xl:grid-cols-2 @4xl:grid-cols-3">
        {hosts.items.map(host => (
          <HostCard key={host.name} host={host} removable={hosts.broker?.state === 'connected'} />
        ))}
      </ul>
    </Section>
  )
}
