import { useMutation } from '@tanstack/react-query'
import { ShieldCheck } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { Button } from '@/components/ui/button.tsx'
import { Ago } from '@/components/ui/figures.tsx'
import { EmptyState, ErrorState, Skeleton } from '@/components/ui/states.tsx'
import { toast } from '@/components/ui/toast.ts'
import { useErrorToast } from '@/components/ui/use-error-text.ts'
import type { Grant } from '@/lib/contract/relays.ts'
import { api } from '@/lib/live/client.ts'
import { useSession } from '@/lib/live/hooks.ts'
import { useGrants } from '@/lib/queries/grants.ts'
import { workspaceName } from '@/lib/view/format.ts'
import { Route } from './route.tsx'

function GrantRow({ grant }: { grant: Grant }): ReactNode {
  const t = useTranslations('relays.grants')
  const onError = useErrorToast(t('revokeFailed'))
  const sender = useSession(grant.from)
  const target = useSession(grant.to)
  const revoke = useMutation({
    mutationFn: () => api.revokeGrant(grant.id),
    onSuccess: () => toast.success(t('revoked')),
    onError,
  })
  const paths = grant.kind === 'workspace'
  return (
    <li className="flex items-center gap-3 px-4 py-2.5 md:px-6">
      <ShieldCheck className="text-faint" />
      <div className="min-w-0 flex-1">
        <Route
          className="font-medium"
          from={paths ? workspaceName(grant.from) : (sender?.title ?? grant.from)}
          to={paths ? workspaceName(grant.to) : (target?.title ?? grant.to)}
        />
        <p className="text-muted text-xs">
          {t(grant.kind)} · <Ago at={grant.createdAt} />
        </p>
        {paths && <p className="mt-0.5 font-mono text-faint text-xs wrap-anywhere">{`${grant.from} → ${grant.to}`}</p>}
      </div>
      <Button variant="danger" size="sm" busy={revoke.isPending} onClick={() => revoke.mutate()}>
        {t('revoke')}
      </Button>
    </li>
  )
}

/** What a person always allowed, each with the button that takes it back. */
export function GrantsList(): ReactNode {
  const t = useTranslations('relays.grants')
  const { data: grants, error, refetch } = useGrants()
  if (!grants) return error ? <ErrorState error={error} onRetry={refetch} /> : <Skeleton />
  if (grants.length === 0) {
    return (
      <EmptyState icon={ShieldCheck} title={t('empty')}>
        {t('emptyHelp')}
      </EmptyState>
    )
  }
  return (
    <ul className="divide-y">
      {grants.map(grant => (
        <GrantRow key={grant.id} grant={grant} />
      ))}
    </ul>
  )
}
