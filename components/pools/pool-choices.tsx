import clsx from 'clsx'
import { Check, Layers } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { Button } from '@/components/ui/button.tsx'
import { usePools } from '@/lib/queries/pools.ts'

type ChoicesProps = {
  /** Makes each a toggle. Leave it out where a pick acts at once. */
  chosen?: readonly string[]
  onPick(target: string): void
}

/** The pools, beside a list of sessions that could take a task. It shows nothing where there are none. */
export function PoolChoices({ chosen, onPick }: ChoicesProps): ReactNode {
  const t = useTranslations('pools')
  const { data: pools = [] } = usePools()
  if (pools.length === 0) return null
  return (
    <fieldset className="flex min-w-0 flex-wrap items-center gap-1.5">
      <legend className="float-left mr-1 font-medium text-muted text-xs">{t('title')}</legend>
      {pools.map(({ name, target }) => {
        const on = chosen?.includes(target)
        return (
          <Button
            key={target}
            size="sm"
            icon={on ? Check : Layers}
            aria-pressed={on}
            onClick={() => onPick(target)}
            className={clsx('max-w-48', on && 'border-ink!')}
          >
            <span className="truncate">{name}</span>
          </Button>
        )
      })}
    </fieldset>
  )
}
