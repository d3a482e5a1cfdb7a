import { useMutation } from '@tanstack/react-query'
import { Pencil, RotateCw } from 'lucide-react'
import { useRouter } from 'next/navigation'
import { type ReactNode, useState } from 'react'
import { useTranslations } from 'use-intl'
import { Button } from '@/components/ui/button.tsx'
import { useErrorText } from '@/components/ui/states.tsx'
import { toast } from '@/components/ui/toast.ts'
import { fetchLaunchRelays } from '@/lib/queries/launches.ts'
import { currentRelays, draftOf, hasWriting, type LaunchDraft, newKey } from '@/lib/view/launch-draft.ts'
import { routes } from '@/lib/view/routes.ts'
import { useLaunch, useLaunchDraft } from './use-launch.ts'

/** Sends a past launch again as it was, or puts it into the form. */
export function RerunActions({ chainId }: { chainId: string }): ReactNode {
  const t = useTranslations('launcher.launch')
  const router = useRouter()
  const errorText = useErrorText()
  const [draft, setDraft] = useLaunchDraft()
  const [key] = useState(newKey)

  const load = async (): Promise<LaunchDraft> => draftOf(currentRelays(await fetchLaunchRelays(chainId, false)))
  const onError = (error: Error): void => toast.error(errorText(error))
  const again = useLaunch(async () => ({ ...(await load()), key }))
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
      <Button size="sm" icon={RotateCw} busy={again.isPending} onClick={() => again.mutate(undefined, { onError })}>
        {t('again')}
      </Button>
    </div>
  )
}
