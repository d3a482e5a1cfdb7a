import type { Hear, PageState } from './protocol.ts'

/**
 * Applies the viewer's theme. A page that was written for white paper, as with `color: #222` and no background, is
 * illegible in the dark theme. So its contrast is measured, and it gets the other theme if that reads better.
 */
export function installTheme(hear: Hear, initial: PageState): void {
  const sheet = document.head.appendChild(document.createElement('style'))
  const darkViewer = matchMedia('(prefers-color-scheme: dark)')
  const pen = document.createElement('canvas').getContext('2d', { willReadFrequently: true })
  const shades = new Map<string, number | null>()
  const [leastContrast, mostTexts, fieldChars] = [3, 400, 10]
  let state = initial
  /** How many characters were illegible when the theme was last chosen. */
  let tolerated = 0
  sheet.textContent = state.themeCss

  /** From 0 for black to 1 for white. Null for a colour that is mostly transparent. */
  function luminance(colour: string): number | null {
    if (pen && !shades.has(colour)) {
      pen.clearRect(0, 0, 1, 1)
      pen.fillStyle = 'transparent'
      pen.fillStyle = colour
      pen.fillRect(0, 0, 1, 1)
      const [red = 0, green = 0, blue = 0, alpha = 0] = pen.getImageData(0, 0, 1, 1).data
      const linear = (channel: number): number => (channel / 255) ** 2.2
      shades.set(colour, alpha < 128 ? null : 0.21 * linear(red) + 0.72 * linear(green) + 0.07 * linear(blue))
    }
    return shades.get(colour) ?? null
  }

  function isDark(): boolean {
    const { colorScheme } = getComputedStyle(document.documentElement)
    return colorScheme.includes('dark') && (!colorScheme.includes('light') || darkViewer.matches)
  }

  /** A gradient counts as its first colour. Null for a picture. */
  function luminanceBehind(element: Element | null): number | null {
    if (!element) return isDark() ? 0.01 : 1
    const { backgroundColor, backgroundImage } = getComputedStyle(element)
    if (backgroundImage.includes('url(')) return null
    const colour = /(rgba?|oklch)\([^)]*\)/.exec(backgroundImage)?.[0] ?? backgroundColor
    return luminance(colour) ?? luminance(backgroundColor) ?? luminanceBehind(element.parentElement)
  }

  function measure(): { illegible: number; all: number } {
    const texts = [...document.querySelectorAll('input, textarea, select')].map(at => ({ at, chars: fieldChars }))
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)
    while (texts.length < mostTexts && walker.nextNode()) {
      const { parentElement: at, nodeValue } = walker.currentNode
      const chars = nodeValue?.trim().length
      if (at && chars && !at.matches('script, style, title, desc, option')) texts.push({ at, chars })
    }
    const counts = { illegible: 0, all: 0 }
    for (const { at, chars } of texts.slice(0, mostTexts)) {
      const { color, fill } = getComputedStyle(at)
      const [ink, paper] = [luminance(at instanceof SVGElement ? fill : color), luminanceBehind(at)]
      if (ink === null || paper === null) continue
      counts.all += chars
      if ((Math.max(ink, paper) + 0.05) / (Math.min(ink, paper) + 0.05) < leastContrast) counts.illegible += chars
    }
    return counts
  }

  function choose(): void {
    // A colour that is still fading would be measured as it was before.
    function tryOn(css: string): ReturnType<typeof measure> {
      sheet.textContent = `${css}*{transition:none!important}`
      return measure()
    }
    const own = tryOn(state.themeCss)
    // Light text in the light theme is often on a shape that is not its ancestor, so there most of it must fail.
    const suspect = own.illegible > (darkViewer.matches ? 0 : own.all / 2)
    const css = suspect && tryOn(state.otherThemeCss).illegible < own.illegible ? state.otherThemeCss : state.themeCss
    tolerated = suspect ? tryOn(css).illegible : own.illegible
    sheet.textContent = css
  }

  let due = false
  function recheck(): void {
    due = false
    if (measure().illegible > tolerated) choose()
  }

  hear(message => {
    if (message.type !== 'state' || message.state.themeCss === state.themeCss) return
    state = message.state
    if (document.readyState === 'loading') sheet.textContent = state.themeCss
    else choose()
  })
  addEventListener('DOMContentLoaded', () => {
    recheck()
    addEventListener('load', recheck)
    darkViewer.addEventListener('change', choose)
    new MutationObserver(() => {
      if (!due) setTimeout(recheck, 300)
      due = true
    }).observe(document.body, { subtree: true, childList: true })
  })
}
