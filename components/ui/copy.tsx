import { Check, Copy } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { useTranslations } from 'use-intl'
import { IconButton } from './button.tsx'
import { toast } from './toast.ts'

/** Gives whether the browser took the text. Where it did not, the person is told. */
export function useCopy(): (text: string) => Promise<boolean> {
  const t = useTranslations('ui')
  return async text => {
    try {
      await navigator.clipboard.writeText(text)
      return true
    } catch {
      toast.error(t('copyFailed'))
      return false
    }
  }
}

export function CopyButton({ text }: { text: string }): ReactNode {
  const t = useTranslations('ui')
  const copy = useCopy()
  const [copied, setCopied] = useState<string>()
  return (
    <IconButton
      size="sm"
      icon={copied === text ? Check : Copy}
      label={t(copied === text ? 'copied' : 'copy')}
      onClick={async () => (await copy(text)) && setCopied(text)}
      onBlur={() => setCopied(undefined)}
    />
  )
}
