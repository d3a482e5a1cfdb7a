import { type Box, CARD_WIDTH } from './graph-layout.ts'

export type Viewport = { x: number; y: number; zoom: number }
export type Size = { width: number; height: number }

/** Below this, titles cannot be read. Only a person zooms out further. */
export const LEGIBLE_ZOOM = 0.65
/** Below this, text is only a smear, and is left out. */
export const WORDLESS_ZOOM = 0.45
const MARGIN = 32

/** Where some boxes begin along one direction of the canvas, and how far they reach. */
type Extent = { start: number; length: number }

function extentsOf(boxes: readonly Box[]): [Extent, Extent] {
  const [left, top] = [Math.min(...boxes.map(box => box.x)), Math.min(...boxes.map(box => box.y))]
  return [
    { start: left, length: Math.max(...boxes.map(box => box.x + CARD_WIDTH)) - left },
    { start: top, length: Math.max(...boxes.map(box => box.y + box.height)) - top },
  ]
}

function zoomFor([across, down]: [Extent, Extent], size: Size, least: number, most: number): number {
  const fitting = Math.min((size.width - 2 * MARGIN) / across.length, (size.height - 2 * MARGIN) / down.length)
  return Math.min(most, Math.max(least, fitting))
}

/** Centres the boxes. What is too large even at `minZoom` is shown from its top left. */
export function viewportAround(boxes: readonly Box[], size: Size, minZoom = LEGIBLE_ZOOM, maxZoom = 1): Viewport {
  const extents = extentsOf(boxes)
  const zoom = zoomFor(extents, size, minZoom, maxZoom)
  const centre = ({ start, length }: Extent, room: number): number =>
    Math.round(Math.max(MARGIN / 2, (room - length * zoom) / 2) - start * zoom)
  return { x: centre(extents[0], size.width), y: centre(extents[1], size.height), zoom }
}

/** Whether the boxes fit side by side at a size that can be read. */
export const fitsAcross = (boxes: readonly Box[], { width }: Size): boolean =>
  extentsOf(boxes)[0].length * LEGIBLE_ZOOM <= width - MARGIN

/** The same viewport where the boxes are in view already, and otherwise one that shows them. */
export function viewportShowing(boxes: readonly Box[], size: Size, current: Viewport): Viewport {
  const [across, down] = extentsOf(boxes)
  const inView = ({ start, length }: Extent, offset: number, room: number): boolean =>
    start * current.zoom + offset >= 0 && (start + length) * current.zoom + offset <= room
  const [acrossInView, downInView] = [inView(across, current.x, size.width), inView(down, current.y, size.height)]
  if (acrossInView && downInView) return current
  const { x, y, zoom } = viewportAround(boxes, size, LEGIBLE_ZOOM, current.zoom)
  if (zoom !== current.zoom) return { x, y, zoom }
  return { x: acrossInView ? current.x : x, y: downInView ? current.y : y, zoom }
}
