import { useMutation } from '@tanstack/react-query'
import { ListTree, Pencil, RotateCw } from 'lucide-react'
import Link from 'next/link'
import { useRouter } from 'next/navigation'
import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { Button, buttonClass } from '@/components/ui/button.tsx'
import { toast } from '@/components/ui/toast.ts'
import { useErrorToast } from '@/components/ui/use-error-text.ts'
import { useSend } from '@/components/ui/use-send.ts'
import { useDraft } from '@/components/ui/use-stored.ts'
import type { Chain } from '@/lib/contract/relays.ts'
import { api } from '@/lib/live/client.ts'
import { fetchLaunchRelays } from '@/lib/queries/launches.ts'
import {
  currentRelays,
  draftOf,
  EMPTY_DRAFT,
  hasWriting,
  type LaunchDraft,
  requestOf,
} from '@/lib/view/launch-draft.ts'
import { routes } from '@/lib/view/routes.ts'
import { LAUNCH, useShowLaunch } from './use-launch.ts'

function LaunchActions({ chainId }: { chainId: string }): ReactNode {
  const t = useTranslations('launcher.launch')
  const router = useRouter()
  const onError = useErrorToast()
  const [draft, setDraft] = useDraft(LAUNCH, EMPTY_DRAFT)

  async function load(): Promise<LaunchDraft> {
    const [relays, chain] = await Promise.all([fetchLaunchRelays(chainId, false), api.getChain(chainId)])
    return {
      ...draftOf(currentRelays(relays)),
      budget: chain.givenBudget?.toString(),
      allowance: chain.givenTokens?.toString(),
    }
  }
  const again = useSend({
    name: `again:${chainId}`,
    blank: null,
    send: async (_, once) => api.sendRelays(requestOf(await load()), once),
    onSent: useShowLaunch(),
    onError,
    leaves: true,
  })
  const edit = useMutation({
    async mutationFn() {
      setDraft(await load())
      if (hasWriting(draft))
        toast.success(t('replaced'), { action: { label: t('undo'), onClick: () => setDraft(draft) } })
      router.push(routes.launcher)
    },
    onError,
  })

  return (
    <div className="relative flex shrink-0 gap-2">
      <Button size="sm" icon={Pencil} busy={edit.isPending} onClick={() => edit.mutate()}>
        {t('edit')}
      </Button>
      <Button size="sm" icon={RotateCw} busy={again.busy} onClick={() => again.submit()}>
        {t('again')}
      </Button>
    </div>
  )
}

/** Sends a past launch again, or puts it into the form. Only a plan's own page keeps the order of its tasks. */
export function RerunActions({ chain: { id, plan } }: { chain: Chain }): ReactNode {
  const t = useTranslations('launcher.launch')
  if (!plan) return <LaunchActions chainId={id} />
  return (
    <Link href={routes.plan(plan)} prefetch={false} className={`relative ${buttonClass({ size: 'sm' })}`}>
      <ListTree />
      {t('plan')}
    </Link>
  )
}
