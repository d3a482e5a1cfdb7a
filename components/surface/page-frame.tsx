import { type ReactElement, useEffect, useLayoutEffect, useRef, useState } from 'react'
import type { Party } from './conversation.ts'
import { FIRST_FIT, nextFit, type Size } from './height.ts'
import { leaveRun, type Run, showRun } from './runs.ts'

type Props = Omit<Party, 'onSize'> & {
  title: string
  /** Fill the parent, and do not fit the content. */
  fill: boolean
}

/** One page, inside the guard. Give it a new `key` for another. */
export function PageFrame(props: Props): ReactElement {
  const { ids, title, theme, answer, fill } = props
  const place = useRef<HTMLDivElement>(null)
  const shown = useRef<Run | null>(null)
  const latest = useRef(props)
  const [height, setHeight] = useState(FIRST_FIT.height)

  useLayoutEffect(() => {
    latest.current = props
  })

  // A layout effect, because its cleanup runs before React takes the frame out of the document.
  useLayoutEffect(() => {
    if (!place.current) return
    function onSize(size: Size): void {
      if (latest.current.fill) return
      run.fit = nextFit(run.fit, size)
      setHeight(run.fit.height)
    }
    const run = showRun(ids.fields, place.current, () => ({ ...latest.current, onSize }))
    shown.current = run
    setHeight(run.fit.height)
    return () => leaveRun(ids.fields, run)
  }, [ids.fields])

  // biome-ignore lint/correctness/useExhaustiveDependencies: the conversation reads the answer through `latest`
  useEffect(() => {
    if (!shown.current) return
    const { frame, conversation } = shown.current
    frame.title = title
    frame.style.colorScheme = theme.scheme
    conversation.sendState()
  }, [title, theme, answer])

  return <div ref={place} style={{ height: fill ? '100%' : height }} />
}
