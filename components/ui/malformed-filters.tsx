import { TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { clip } from '@/lib/contract/text.ts'
import { LIMITS } from '@/lib/contract/vocabulary.ts'
import { Button } from './button.tsx'
import { Notice } from './states.tsx'

type MalformedProps<Name extends string> = {
  names: Name[]
  params: Record<Name, string | null>
  onChange(change: Record<string, null>): void
  className?: string
}

/** Names the parameters of the URL that were ignored, and offers to remove them. Nothing where there are none. */
export function MalformedFilters<Name extends string>({
  names,
  params,
  onChange,
  className,
}: MalformedProps<Name>): ReactNode {
  const t = useTranslations('ui.malformed')
  if (names.length === 0) return null
  const filters = names.map(name => `${name}=${clip(params[name] ?? '', LIMITS.labelChars)}`).join(', ')
  const remove = (
    <Button size="sm" onClick={() => onChange(Object.fromEntries(names.map(name => [name, null])))}>
      {t('remove')}
    </Button>
  )
  return (
    <Notice tone="attention" icon={TriangleAlert} action={remove} className={className}>
      {t('text', { filters })}
    </Notice>
  )
}
