import type { ComponentProps, ReactNode } from 'react'
import ReactMarkdown, { type Components } from 'react-markdown'
import { useTranslations } from 'use-intl'
import { isExternalLink } from '@/lib/view/markdown.ts'
import { asMeant } from '@/lib/view/markdown-dialect.ts'

function ExternalLink({ href, children }: ComponentProps<'a'>): ReactNode {
  if (!isExternalLink(href)) return <span title={href}>{children}</span>
  return (
    <a href={href} target="_blank" rel="noreferrer noopener">
      {children}
    </a>
  )
}

function ImageAsText({ src, alt }: ComponentProps<'img'>): ReactNode {
  const t = useTranslations('ui')
  return <span className="text-muted">{`[${t('image')}: ${[alt, src].filter(Boolean).join(' · ')}]`}</span>
}

const COMPONENTS: Components = {
  a: ExternalLink,
  img: ImageAsText,
  input: ({ checked }) => (checked ? '☑' : '☐'),
  table: ({ children }) => (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll a wide table
    <div tabIndex={0} className="overflow-x-auto">
      <table>{children}</table>
    </div>
  ),
}

export default function MarkdownRenderer({ text }: { text: string }): ReactNode {
  return <ReactMarkdown {...asMeant(text)} components={COMPONENTS} />
}
