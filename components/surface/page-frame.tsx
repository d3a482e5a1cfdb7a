import { type ReactElement, useEffect, useLayoutEffect, useRef } from 'react'
import type { Party } from './conversation.ts'
import { cssHeight, nextFit, type Size } from './height.ts'
import { leaveRun, type Run, showRun } from './runs.ts'

type Props = Omit<Party, 'onSize'> & {
  title: string
  /** Fill the parent, and do not fit the content. */
  fill: boolean
}

/** One page, inside the guard. Give it a new `key` for another. */
export function PageFrame(props: Props): ReactElement {
  const { page, title, theme, answer, fill } = props
  const runId = `${page.pageId}:${page.version}`
  const place = useRef<HTMLDivElement>(null)
  const shown = useRef<Run | null>(null)
  const latest = useRef(props)

  useLayoutEffect(() => {
    latest.current = props
  })

  // A layout effect, because its cleanup runs before React takes the frame out of the document.
  useLayoutEffect(() => {
    if (!place.current) return
    // Set on the element, so that it can be scrolled to at its new height.
    const applyHeight = ({ fit }: Run): void => place.current?.style.setProperty('--page-height', cssHeight(fit))
    function onSize(size: Size): void {
      if (latest.current.fill) return
      const isNewOverlay = size.overlay && !run.fit.last?.overlay
      run.fit = nextFit(run.fit, size)
      applyHeight(run)
      // Only for a page that is in use: one that moves by itself must not scroll what is around it.
      if (isNewOverlay && document.activeElement === run.frame) place.current?.scrollIntoView({ block: 'nearest' })
    }
    const run = showRun(runId, place.current, () => ({ ...latest.current, onSize }))
    shown.current = run
    applyHeight(run)
    return () => leaveRun(runId, run)
  }, [runId])

  // biome-ignore lint/correctness/useExhaustiveDependencies: the conversation reads the answer through `latest`
  useEffect(() => {
    if (!shown.current) return
    const { frame, conversation } = shown.current
    frame.title = title
    frame.style.colorScheme = theme.scheme
    conversation.sendState()
  }, [title, theme, answer])

  return (
    <div
      ref={place}
      style={{ height: fill ? '100%' : 'var(--page-height)', scrollMargin: '48px 0 var(--page-foot-inset, 0px)' }}
    />
  )
}
