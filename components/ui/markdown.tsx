import clsx from 'clsx'
import { lazy, memo, type ReactNode, Suspense } from 'react'
import { MAX_PARSED_CHARS } from '@/lib/view/markdown.ts'

function Plain({ text }: { text: string }): ReactNode {
  return <div className="whitespace-pre-wrap">{text}</div>
}

const Rendered = lazy(() => import('./markdown-renderer.tsx').catch(() => ({ default: Plain })))

/** Text from a person or a model. HTML stays text, images never load, and any word wraps. */
export const Markdown = memo(function Markdown({ text, className }: { text: string; className?: string }): ReactNode {
  const plain = <Plain text={text} />
  return (
    <div className={clsx('markdown text-base', className)}>
      {text.length > MAX_PARSED_CHARS ? (
        plain
      ) : (
        <Suspense fallback={plain}>
          <Rendered text={text} />
        </Suspense>
      )}
    </div>
  )
})
