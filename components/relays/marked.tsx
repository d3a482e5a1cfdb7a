import { memo, type ReactNode } from 'react'
import { highlighted } from '@/lib/view/highlight.ts'

/** A text as it was written, with the words of a search marked. */
export const Marked = memo(function Marked({ text, search }: { text: string; search: string }): ReactNode {
  return highlighted(text, search).map(({ at, part, found }) =>
    found ? (
      <mark key={at} className="rounded-xs bg-brand/35 text-ink">
        {part}
      </mark>
    ) : (
      part
    ),
  )
})
