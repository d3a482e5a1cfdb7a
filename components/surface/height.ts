/** `overlay` is true while the page shows something that is fixed to its viewport. */
export type Size = { content: number; viewport: number; width: number; overlay: boolean }

export type Fit = {
  height: number
  last: Size | null
  /** How many times in a row the content moved along with the frame, and the frame's height before it began to. */
  echoes: number
  beforeEchoes: number
  hadOverlay: boolean
}

/** What a page gets that fills whatever it is given. */
export const ROOMY = 560
export const TALLEST = 8000
/** A page of only fixed or absolute boxes measures no more than its padding. */
const EMPTY = 32
const ECHOES_TO_BE_SURE = 3

export const FIRST_FIT: Fit = { height: ROOMY, last: null, echoes: 0, beforeEchoes: ROOMY, hadOverlay: false }

/**
 * The frame follows its content, unless the content follows the frame, as with `100vh` plus a margin. The two would
 * chase each other for ever, so the frame goes back to where that began.
 */
export function nextFit(fit: Fit, size: Size): Fit {
  const { last } = fit
  const movedAlong = last !== null && (size.content - last.content) * (size.viewport - last.viewport) > 0
  const echoes = movedAlong && size.width === last.width ? fit.echoes + 1 : 0
  const beforeEchoes = echoes === 1 && last ? last.viewport : fit.beforeEchoes
  const wanted = size.content <= EMPTY ? ROOMY : size.content
  const height = echoes >= ECHOES_TO_BE_SURE ? Math.max(beforeEchoes, ROOMY) : wanted
  return {
    height: Math.min(height, TALLEST),
    last: size,
    echoes,
    beforeEchoes,
    hadOverlay: fit.hadOverlay || size.overlay,
  }
}

/** What the window has left beside the bars around a page. */
const IN_VIEW = '70dvh'

/**
 * What is fixed to a frame is in view only if the whole frame is. So such a page gets a frame that fits the window,
 * and scrolls within it. It goes on doing so afterwards, or it would jump with each dialog.
 */
export function cssHeight({ height, last, hadOverlay }: Fit): string {
  if (last?.overlay) return `min(${Math.max(height, ROOMY)}px, ${IN_VIEW})`
  return hadOverlay ? `min(${height}px, ${IN_VIEW})` : `${height}px`
}
