import { select } from 'd3-selection'
import { type D3ZoomEvent, zoom, zoomIdentity, zoomTransform } from 'd3-zoom'
import { type RefObject, useEffectEvent, useLayoutEffect, useRef, useState } from 'react'
import type { Box } from '@/lib/view/graph-layout.ts'
import {
  fitsAcross,
  type Size,
  type Viewport,
  viewportAround,
  viewportShowing,
  WORDLESS_ZOOM,
} from '@/lib/view/graph-viewport.ts'

const MIN_ZOOM = 0.1
const MAX_ZOOM = 1.5
const ZOOM_STEP = 1.25

type Scene = {
  all: Box[]
  /** All but the person's own card. */
  sessions: Box[]
  selected: Box[]
  revealed: Box[]
  selectionKey: string | undefined
  round: number
}

type Camera = {
  /** For the element that takes the gestures, and for the one inside it that they move. */
  frame: RefObject<HTMLDivElement | null>
  stage: RefObject<HTMLDivElement | null>
  showAll(): void
  zoomIn(): void
  zoomOut(): void
}

/** A wheel or two fingers on a trackpad pan. A pinch, which browsers report as a wheel with Ctrl, zooms. */
const zooms = (event: WheelEvent): boolean => event.ctrlKey || event.metaKey

const createGestures = (): ReturnType<typeof zoom<HTMLDivElement, unknown>> =>
  zoom<HTMLDivElement, unknown>()
    .scaleExtent([MIN_ZOOM, MAX_ZOOM])
    .clickDistance(4)
    .filter(event => (event.type === 'wheel' ? zooms(event) : event.type !== 'dblclick' && !event.button))
    .wheelDelta(event => Math.max(-0.3, Math.min(0.3, -event.deltaY * 0.02)))

/** Frames all cards at each `round` of placing, brings a new selection into view, and follows a graph that grows. */
export function useCamera({ all, sessions, selected, revealed, selectionKey, round }: Scene): Camera {
  const frame = useRef<HTMLDivElement>(null)
  const stage = useRef<HTMLDivElement>(null)
  const [gestures] = useState(createGestures)
  /** Once a person has moved the view, new cards no longer do. */
  const takenOver = useRef(false)
  const seen = useRef<Partial<Scene>>({})

  const element = (): HTMLDivElement => frame.current as HTMLDivElement
  const size = (): Size => ({ width: element().clientWidth, height: element().clientHeight })

  function moveTo({ x, y, zoom }: Viewport, { glide = true } = {}): void {
    gestures.transform(select(element()), zoomIdentity.translate(x, y).scale(zoom))
    stage.current?.toggleAttribute('data-gliding', glide)
  }

  function show(boxes: Box[]): void {
    const { x, y, k } = zoomTransform(element())
    const current = { x, y, zoom: k }
    const next = viewportShowing(boxes, size(), current)
    if (next !== current) moveTo(next)
  }

  function zoomBy(factor: number): void {
    takenOver.current = true
    gestures.scaleBy(select(element()), factor)
    stage.current?.toggleAttribute('data-gliding', true)
  }

  useLayoutEffect(() => {
    const surface = select(frame.current as HTMLDivElement)
    const panBy = (right: number, down: number): void => {
      const { k } = zoomTransform(surface.node() as Element)
      takenOver.current = true
      gestures.translateBy(surface, right / k, down / k)
    }
    gestures.on('zoom', ({ transform: { x, y, k }, sourceEvent }: D3ZoomEvent<HTMLDivElement, unknown>) => {
      if (sourceEvent) takenOver.current = true
      stage.current?.removeAttribute('data-gliding')
      stage.current?.toggleAttribute('data-far', k < WORDLESS_ZOOM)
      stage.current?.style.setProperty('transform', `translate(${x}px, ${y}px) scale(${k})`)
    })
    surface
      .call(gestures)
      .on(
        'wheel.camera',
        (event: WheelEvent) => {
          event.preventDefault()
          if (!zooms(event)) panBy(-event.deltaX, -event.deltaY)
        },
        { passive: false },
      )
      // The browser cannot scroll to what the keyboard reaches here.
      .on('focusin.camera', (event: FocusEvent) => {
        const [target, currentTarget] = [event.target, event.currentTarget] as [Element, Element]
        if (!target.matches(':focus-visible')) return
        const [room, wanted] = [currentTarget.getBoundingClientRect(), target.getBoundingClientRect()]
        const shift = (before: number, after: number): number => Math.max(0, before + 16) || Math.min(0, after - 16)
        panBy(
          shift(room.left - wanted.left, room.right - wanted.right),
          shift(room.top - wanted.top, room.bottom - wanted.bottom),
        )
      })
    return () => void surface.on('.zoom .camera', null)
  }, [gestures])

  const follow = useEffectEvent((): void => {
    // A phone has room for two columns, and the person's card says the least.
    const whole = sessions.length === 0 || fitsAcross(all, size()) ? all : sessions
    if (seen.current.round !== round) {
      const framed = viewportAround(whole, size())
      const wanted = revealed.length > 0 ? revealed : selected
      moveTo(wanted.length > 0 ? viewportShowing(wanted, size(), framed) : framed, { glide: false })
      takenOver.current = revealed.length > 0
    } else if (selected.length > 0) {
      if (seen.current.selectionKey !== selectionKey) show(selected)
    } else if (!takenOver.current) show(whole)
    seen.current = { round, selectionKey }
  })
  // biome-ignore lint/correctness/useExhaustiveDependencies: these are the changes that may move the view
  useLayoutEffect(() => follow(), [round, all.length, selectionKey])

  return {
    frame,
    stage,
    showAll() {
      takenOver.current = true
      moveTo(viewportAround(all, size(), MIN_ZOOM))
    },
    zoomIn: () => zoomBy(ZOOM_STEP),
    zoomOut: () => zoomBy(1 / ZOOM_STEP),
  }
}
