import { Check, Copy } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { useTranslations } from 'use-intl'
import { Button, IconButton } from '@/components/ui/button.tsx'
import { Markdown } from '@/components/ui/markdown.tsx'
import { toast } from '@/components/ui/toast.ts'
import { clip } from '@/lib/contract/text.ts'

/** A long task must not push its reply out of sight. */
const FIRST_SHOWN_CHARS = 1500

export function RelayText({ heading, text }: { heading: string; text: string }): ReactNode {
  const t = useTranslations('relays.detail')
  const [whole, setWhole] = useState(false)
  const [copied, setCopied] = useState(false)
  const shortened = !whole && text.length > FIRST_SHOWN_CHARS * 2

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text)
      setCopied(true)
    } catch {
      toast.error(t('copyFailed'))
    }
  }

  return (
    <div className="min-w-0 rounded-lg border bg-surface px-3 pt-1 pb-3">
      <div className="-mr-2 flex items-center justify-between">
        <h3 className="font-medium text-muted text-xs">{heading}</h3>
        <IconButton
          size="sm"
          icon={copied ? Check : Copy}
          label={t(copied ? 'copied' : 'copy')}
          onClick={copy}
          onBlur={() => setCopied(false)}
        />
      </div>
      <Markdown text={shortened ? clip(text, FIRST_SHOWN_CHARS) : text} />
      {shortened && (
        <Button size="sm" className="mt-3" onClick={() => setWhole(true)}>
          {t('showAll', { count: text.length })}
        </Button>
      )}
    </div>
  )
}
