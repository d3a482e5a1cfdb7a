import type { Tell } from './protocol.ts'

export function reportSize(tell: Tell): void {
  const root = document.documentElement
  let last = ''
  let quiet: ReturnType<typeof setTimeout> | undefined

  let clicked: Element | undefined
  let height = innerHeight

  function isOverlay(element: Element): boolean {
    // Cheap, and true of every fixed element, so few have their style looked up.
    if ((element as HTMLElement).offsetParent !== null || getComputedStyle(element).position !== 'fixed') return false
    const { height, bottom, top } = element.getBoundingClientRect()
    const isShown = element.checkVisibility({ opacityProperty: true, visibilityProperty: true })
    return isShown && height > 0 && bottom > 0 && top < innerHeight
  }

  /** A frame that has shrunk to fit the window would otherwise show the top of a long page. */
  function keepPlace(): void {
    const top = clicked?.getBoundingClientRect().top ?? 0
    if (innerHeight < height && top > innerHeight) scrollBy({ top: top - innerHeight / 2, behavior: 'instant' })
    height = innerHeight
  }

  function measure(): void {
    const overflow = root.scrollHeight > root.clientHeight ? root.scrollHeight : 0
    const scrollbar = innerHeight - root.clientHeight
    const content = Math.ceil(Math.max(root.getBoundingClientRect().height, overflow)) + scrollbar
    const overlay = [...document.querySelectorAll('body *')].some(isOverlay)
    const size = { type: 'size', content, viewport: innerHeight, width: innerWidth, overlay } as const
    const key = JSON.stringify(size)
    if (key === last || innerWidth === 0) return
    // The first size goes at once. Later ones wait for a pause, so that an animation counts as one change.
    clearTimeout(quiet)
    quiet = setTimeout(() => tell(size), last ? 40 : 0)
    last = key
  }

  addEventListener('DOMContentLoaded', () => {
    new ResizeObserver(measure).observe(root)
    new MutationObserver(() => requestAnimationFrame(measure)).observe(root, {
      subtree: true,
      childList: true,
      attributes: true,
    })
    for (const type of ['resize', 'load', 'transitionend', 'animationend', 'toggle'])
      addEventListener(type, measure, true)
    addEventListener('click', event => (clicked = event.target as Element), true)
    addEventListener('resize', keepPlace)
    measure()
  })
}

export function reportEvents(tell: Tell): void {
  let told = false
  function threw(error: unknown): void {
    if (told || (error as Error | null)?.name === 'AnswerRefused') return
    told = true
    tell({ type: 'threw', error: String(error).slice(0, 1000) })
  }
  addEventListener('error', event => threw(event.error ?? event.message))
  addEventListener('unhandledrejection', event => threw(event.reason))

  addEventListener('keydown', event => {
    if (event.key === 'Escape' && !event.defaultPrevented && !event.isComposing) tell({ type: 'escape' })
  })
}
