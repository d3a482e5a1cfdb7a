import { useReactFlow } from '@xyflow/react'
import { type RefObject, useEffect, useEffectEvent, useRef } from 'react'
import type { Box } from '@/lib/view/graph-layout.ts'
import { type Size, type Viewport, viewportAround, viewportShowing } from '@/lib/view/graph-viewport.ts'

export const MIN_ZOOM = 0.1

type Scene = { all: Box[]; selected: Box[]; revealed: Box[]; selectionKey: string | undefined; round: number }

type Camera = {
  /** For the element that the canvas fills. */
  frame: RefObject<HTMLDivElement | null>
  show(boxes: Box[]): void
  showAll(): void
  zoom(how: 'zoomIn' | 'zoomOut'): void
  /** A person has moved the view, so new cards no longer do. */
  takeOver(): void
}

/** Frames all cards at each `round` of placing, brings a new selection into view, and follows a graph that grows. */
export function useCamera({ all, selected, revealed, selectionKey, round }: Scene): Camera {
  const flow = useReactFlow()
  const frame = useRef<HTMLDivElement>(null)
  const takenOver = useRef(false)
  const framedRound = useRef<number>(undefined)

  const size = (): Size => ({ width: frame.current?.clientWidth ?? 0, height: frame.current?.clientHeight ?? 0 })
  const motion = (): { duration: number; interpolate: 'linear' } => ({
    duration: matchMedia('(prefers-reduced-motion)').matches ? 0 : 200,
    interpolate: 'linear',
  })

  function show(boxes: Box[], current: Viewport = flow.getViewport()): void {
    const next = viewportShowing(boxes, size(), current)
    if (next !== current) void flow.setViewport(next, motion())
  }

  const adjust = useEffectEvent((selectionChanged: boolean): void => {
    if (framedRound.current !== round) {
      const framed = viewportAround(all, size())
      const wanted = revealed.length > 0 ? revealed : selected
      void flow.setViewport(wanted.length > 0 ? viewportShowing(wanted, size(), framed) : framed)
      framedRound.current = round
      takenOver.current = revealed.length > 0
    } else if (selected.length > 0) {
      if (selectionChanged) show(selected)
    } else if (!takenOver.current) show(all)
  })
  const ready = flow.viewportInitialized
  // biome-ignore-start lint/correctness/useExhaustiveDependencies: these are the changes that may move the view
  useEffect(() => void (ready && adjust(false)), [ready, round, all.length])
  useEffect(() => void (ready && adjust(true)), [selectionKey])
  // biome-ignore-end lint/correctness/useExhaustiveDependencies: see above

  const takeOver = (): void => {
    takenOver.current = true
  }
  return {
    frame,
    show,
    takeOver,
    showAll() {
      takeOver()
      void flow.setViewport(viewportAround(all, size(), MIN_ZOOM), motion())
    },
    zoom(how) {
      takeOver()
      void flow[how](motion())
    },
  }
}
