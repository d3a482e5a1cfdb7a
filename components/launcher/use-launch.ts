import { type UseMutationResult, useMutation } from '@tanstack/react-query'
import { useRouter } from 'next/navigation'
import { useStored } from '@/components/ui/use-stored.ts'
import { api } from '@/lib/live/client.ts'
import { EMPTY_DRAFT, type LaunchDraft, requestOf } from '@/lib/view/launch-draft.ts'
import { routes } from '@/lib/view/routes.ts'

export const useLaunchDraft = (): ReturnType<typeof useStored<LaunchDraft>> => useStored('draft:launch', EMPTY_DRAFT)

/** Sends a draft and goes to its replies. */
export function useLaunch(getDraft: () => LaunchDraft | Promise<LaunchDraft>): UseMutationResult<void, Error, void> {
  const router = useRouter()
  const [, setDraft] = useLaunchDraft()
  return useMutation({
    async mutationFn() {
      const draft = await getDraft()
      const { items } = await api.sendRelays(requestOf(draft), { idempotencyKey: draft.key })
      // A draft that has been edited since, or is another one altogether, stays.
      setDraft(stored => (stored.key === draft.key ? EMPTY_DRAFT : stored))
      if (items[0]) router.push(routes.launch(items[0].chainId))
    },
  })
}
