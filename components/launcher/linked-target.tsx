import { useQueryState } from 'nuqs'
import { type ReactNode, useEffect, useEffectEvent } from 'react'
import { useTranslations } from 'use-intl'
import { Button } from '@/components/ui/button.tsx'
import { Notice } from '@/components/ui/states.tsx'
import { clip } from '@/lib/contract/text.ts'
import { LIMITS } from '@/lib/contract/vocabulary.ts'
import { useSession } from '@/lib/live/hooks.ts'
import { type LaunchDraft, wouldReaddress } from '@/lib/view/launch-draft.ts'

type Props = { draft: LaunchDraft; onAddress(to: string[]): void }

/** Takes the `to=` of a link. A draft that is meant for others stays as it is, until the person says otherwise. */
export function LinkedTarget({ draft, onAddress }: Props): ReactNode {
  const t = useTranslations('launcher.linked')
  const [target, setTarget] = useQueryState('to')
  const name = clip(useSession(target ?? '')?.title ?? target ?? '', LIMITS.labelChars)

  function address(to: string[]): void {
    onAddress(to)
    void setTarget(null)
  }
  const follow = useEffectEvent((id: string) => wouldReaddress(draft, id) || address([id]))
  useEffect(() => {
    if (target) follow(target)
  }, [target])

  if (!target || !wouldReaddress(draft, target)) return null
  const choices = (
    <div className="flex flex-wrap gap-2">
      {!draft.to.includes(target) && (
        <Button size="sm" onClick={() => address([...draft.to, target])}>
          {t('add', { name })}
        </Button>
      )}
      {draft.split !== 'each' && (
        <Button size="sm" onClick={() => address([target])}>
          {t('only', { name })}
        </Button>
      )}
      <Button size="sm" variant="ghost" onClick={() => setTarget(null)}>
        {t('leave')}
      </Button>
    </div>
  )
  return (
    <Notice tone="attention" action={choices} className="col-span-full m-4 mb-0">
      {t('kept')}
    </Notice>
  )
}
