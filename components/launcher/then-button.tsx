import { ListOrdered } from 'lucide-react'
import { useRouter } from 'next/navigation'
import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { Button } from '@/components/ui/button.tsx'
import { useDraft } from '@/components/ui/use-stored.ts'
import type { Relay } from '@/lib/contract/relays.ts'
import { EMPTY_DRAFT } from '@/lib/view/launch-draft.ts'
import { routes } from '@/lib/view/routes.ts'
import { LAUNCH } from './use-launch.ts'

/** Opens the form for a task that comes after all of these. */
export function ThenButton({ relays }: { relays: Relay[] }): ReactNode {
  const t = useTranslations('pools.after')
  const router = useRouter()
  const [, setDraft] = useDraft(LAUNCH, EMPTY_DRAFT)

  function open(): void {
    setDraft(draft => ({ ...draft, after: relays.map(relay => relay.id) }))
    router.push(routes.launcher)
  }

  return (
    <Button size="sm" icon={ListOrdered} onClick={open}>
      {t('next')}
    </Button>
  )
}
