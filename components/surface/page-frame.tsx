import { type ReactElement, useEffect, useRef, useState } from 'react'
import { PAGE_SANDBOX } from '../../lib/contract/page-frame.ts'
import { type Conversation, converse, type Party } from './conversation.ts'
import { FIRST_FIT, nextFit, type Size } from './height.ts'

type Props = Omit<Party, 'onSize'> & {
  title: string
  /** Fill the parent, and do not fit the content. */
  fill: boolean
}

/** One run of one page, inside the guard. Give it a new `key` for another. */
export function PageFrame(props: Props): ReactElement {
  const { title, theme, answer, fill } = props
  const frame = useRef<HTMLIFrameElement>(null)
  const conversation = useRef<Conversation | null>(null)
  const latest = useRef(props)
  const [fit, setFit] = useState(FIRST_FIT)

  useEffect(() => {
    latest.current = props
  })

  useEffect(() => {
    const onSize = (size: Size): void => {
      if (!latest.current.fill) setFit(current => nextFit(current, size))
    }
    conversation.current = frame.current && converse(frame.current, () => ({ ...latest.current, onSize }))
    return conversation.current?.end
  }, [])

  // biome-ignore lint/correctness/useExhaustiveDependencies: the conversation reads both through `latest`
  useEffect(() => conversation.current?.sendState(), [theme, answer])

  return (
    <iframe
      ref={frame}
      className="hive-page-frame"
      title={title}
      sandbox={PAGE_SANDBOX}
      style={{ height: fill ? '100%' : fit.height, colorScheme: theme.scheme }}
    />
  )
}
