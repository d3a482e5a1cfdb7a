import { type ReactNode, useState } from 'react'
import { useTranslations } from 'use-intl'
import { Button } from '@/components/ui/button.tsx'
import { CopyButton } from '@/components/ui/copy.tsx'
import { Markdown } from '@/components/ui/markdown.tsx'
import { fold, searchWords } from '@/lib/contract/search.ts'
import { clip } from '@/lib/contract/text.ts'
import { Marked } from './marked.tsx'

type TextProps = {
  heading: string
  text: string
  /** A text of over twice this length shows only this much until asked. */
  firstChars?: number
  /** A text that holds a word of this search is shown whole and as written, as Markdown could hide the word. */
  search?: string
}

export function RelayText({ heading, text, firstChars = 4000, search = '' }: TextProps): ReactNode {
  const t = useTranslations('relays.detail')
  const [whole, setWhole] = useState(false)
  const found = searchWords(search).some(word => fold(text).includes(word))
  const shortened = !whole && !found && text.length > firstChars * 2

  return (
    <div className="min-w-0 rounded-lg border bg-surface px-3 pt-1 pb-3">
      <div className="-mr-2 flex items-center justify-between">
        <h3 className="font-medium text-muted text-xs">{heading}</h3>
        <CopyButton text={text} />
      </div>
      {found ? (
        <div className="markdown whitespace-pre-wrap text-base">
          <Marked text={text} search={search} />
        </div>
      ) : (
        <Markdown text={shortened ? clip(text, firstChars) : text} />
      )}
      {shortened && (
        <Button size="sm" className="mt-3" onClick={() => setWhole(true)}>
          {t('showAll', { count: text.length })}
        </Button>
      )}
    </div>
  )
}
