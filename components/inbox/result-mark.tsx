import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { Badge } from '@/components/ui/badge.tsx'
import { toneOfResult } from '@/components/ui/tones.ts'
import type { Result } from '@/lib/contract/vocabulary.ts'

/** What is known of a reply's work. It has no icon, as its row has one. */
export function ResultMark({ result }: { result: Result }): ReactNode {
  const t = useTranslations('ui.state')
  return <Badge tone={toneOfResult(result)}>{t(result)}</Badge>
}
