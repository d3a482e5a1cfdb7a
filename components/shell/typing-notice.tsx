import { Keyboard } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { Notice } from '@/components/ui/states.tsx'
import { useIsTypingAstray } from '@/components/ui/use-hotkey.ts'

/** Says why the keys do nothing, before a whole sentence is typed into the void. */
export function TypingNotice(): ReactNode {
  const t = useTranslations('ui')
  if (!useIsTypingAstray()) return null
  return (
    <Notice
      tone="attention"
      icon={Keyboard}
      className="pointer-events-none fixed inset-x-4 top-3 z-50 mx-auto w-fit border border-line-strong shadow-float"
    >
      {t('typingAstray')}
    </Notice>
  )
}
