import { useMutation } from '@tanstack/react-query'
import { Activity, Radio, Unplug, WifiOff } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { useTranslations } from 'use-intl'
import { HostLabel } from '@/components/hosts/host-label.tsx'
import { Badge } from '@/components/ui/badge.tsx'
import { Button } from '@/components/ui/button.tsx'
import { ConfirmDialog } from '@/components/ui/confirm-dialog.tsx'
import { SessionLink } from '@/components/ui/session-link.tsx'
import type { Session } from '@/lib/contract/sessions.ts'
import { api } from '@/lib/live/client.ts'
import { useHealth } from '@/lib/live/hooks.ts'
import { isBusy } from '@/lib/view/status.ts'
import { LastHeard } from './agent-facts.tsx'

const LOOKS = {
  listening: { tone: 'success', icon: Radio },
  working: { tone: 'active', icon: Activity },
  offline: { tone: 'neutral', icon: WifiOff },
} as const

function RevokeDialog({ agent, onClose }: { agent: Session; onClose(): void }): ReactNode {
  const t = useTranslations('agents.revoke')
  const revoke = useMutation({ mutationFn: () => api.revokeAgent(agent.id), onSuccess: onClose })
  const words = { title: t('title'), effect: t('effect'), keep: t('keep'), confirm: t('button') }
  return <ConfirmDialog {...words} subject={agent.title} icon={Unplug} action={revoke} onClose={onClose} />
}

export function AgentRow({ session }: { session: Session }): ReactNode {
  const t = useTranslations('agents')
  const [revoking, setRevoking] = useState(false)
  const { id, title, cwd, role, queued, agent, host } = session
  const presence = agent?.listening ? 'listening' : isBusy(session) ? 'working' : 'offline'
  // An agent of another host is revoked there.
  const isOurs = host === useHealth().data?.hostName

  return (
    <li className="flex items-center gap-3 px-4 py-3">
      <div className="min-w-0 flex-1 space-y-0.5">
        <div className="flex items-center gap-2">
          <SessionLink id={id} title={title} />
          <Badge {...LOOKS[presence]}>{t(presence)}</Badge>
          <HostLabel name={host} />
        </div>
        {role && <p className="truncate text-muted">{role}</p>}
        <p className="text-muted text-xs">
          <LastHeard at={agent?.lastHeardAt ?? null} />
          {queued > 0 && ` · ${t('queued', { count: queued })}`}
        </p>
        <p className="font-mono text-faint text-xs wrap-anywhere">{cwd}</p>
      </div>
      {isOurs && (
        <Button
          variant="danger"
          size="sm"
          aria-label={t('revoke.of', { name: title })}
          onClick={() => setRevoking(true)}
        >
          {t('revoke.button')}
        </Button>
      )}
      {revoking && <RevokeDialog agent={session} onClose={() => setRevoking(false)} />}
    </li>
  )
}
