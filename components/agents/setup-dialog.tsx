import { KeyRound } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { useTranslations } from 'use-intl'
import { Button } from '@/components/ui/button.tsx'
import { CopyButton } from '@/components/ui/copy.tsx'
import { Dialog } from '@/components/ui/dialog.tsx'
import { Segmented } from '@/components/ui/segmented.tsx'
import { Notice } from '@/components/ui/states.tsx'
import type { AddedAgent } from '@/lib/contract/agents.ts'
import { useHealth } from '@/lib/live/hooks.ts'
import { CLIENTS, type ClientName, clientIn, mcpUrlOf, snippetsFor } from '@/lib/view/agent-setup.ts'

function Snippet({ label, text }: { label: string; text: string }): ReactNode {
  return (
    <figure className="space-y-1.5">
      <figcaption className="text-muted">{label}</figcaption>
      <div className="flex items-start gap-1 rounded-md border bg-sunken py-1 pr-1 pl-3">
        <pre className="min-w-0 flex-1 select-all whitespace-pre-wrap py-1.5 font-mono text-xs wrap-anywhere">
          {text}
        </pre>
        <CopyButton text={text} />
      </div>
    </figure>
  )
}

/** The one time that the token is shown. It is kept nowhere in the browser. */
export function SetupDialog({ agent, onClose }: { agent: AddedAgent; onClose(): void }): ReactNode {
  const t = useTranslations('agents.setup')
  const [client, setClient] = useState<ClientName | 'other'>(clientIn(agent.name))
  const hostUrl = useHealth().data?.host.url
  // The desktop app's page has a scheme of its own, which no agent can reach.
  const url = mcpUrlOf(location.protocol.startsWith('http') ? location.origin : (hostUrl ?? ''))
  const snippets = { ...snippetsFor(url, agent.token), other: `${url}\nAuthorization: Bearer ${agent.token}` }
  const options = Object.entries({ ...CLIENTS, other: t('other') }).map(([value, label]) => ({
    value: value as typeof client,
    label,
  }))
  const done = (
    <Button variant="primary" onClick={onClose}>
      {t('done')}
    </Button>
  )

  return (
    <Dialog once title={t('title', { name: agent.name })} onClose={onClose} footer={done}>
      <div className="space-y-4">
        <Notice tone="attention" icon={KeyRound}>
          {t('once')}
        </Notice>
        <Segmented label={t('client')} value={client} options={options} onChange={setClient} className="w-full" />
        <Snippet label={t(`where.${client}`)} text={snippets[client]} />
        <Snippet label={t('next')} text={t('prompt')} />
      </div>
    </Dialog>
  )
}
