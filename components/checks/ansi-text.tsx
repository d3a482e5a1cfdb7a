import { memo, type ReactNode } from 'react'
import { spansOf } from './ansi.ts'

export default memo(function AnsiText({ text }: { text: string }): ReactNode {
  return spansOf(text).map(({ text, style }, at) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: a span has nothing else to be known by
    <span key={at} style={style}>
      {text}
    </span>
  ))
})
