import { Server, ServerOff } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { Badge } from '@/components/ui/badge.tsx'
import { useHost } from '@/lib/queries/hosts.ts'

function Label({ name, className }: { name: string; className?: string }): ReactNode {
  const t = useTranslations('hosts')
  const isAway = useHost(name)?.online === false
  return (
    <span title={t('on', { name })} className={`inline-flex shrink-0 ${className ?? ''}`}>
      <Badge tone={isAway ? 'attention' : 'neutral'} icon={isAway ? ServerOff : Server}>
        {isAway ? t('away', { name }) : name}
      </Badge>
    </span>
  )
}

/** Names the host of a session or an item, and says when it is away. A hive of one host shows nothing. */
export function HostLabel({ name, className }: { name: string | undefined; className?: string }): ReactNode {
  return name && <Label name={name} className={className} />
}
