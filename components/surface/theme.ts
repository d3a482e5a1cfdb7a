import { type RefObject, useLayoutEffect, useState } from 'react'

/** Each variable that a page may use; colours in light and dark. Whoever embeds the viewer overrides one with `--page-<name>`. */
const PALETTE = {
  background: ['#ffffff', '#17181c'],
  foreground: ['#16181d', '#eceef2'],
  card: ['#ffffff', '#1f2126'],
  'card-foreground': ['#16181d', '#eceef2'],
  muted: ['#f3f4f6', '#282a31'],
  'muted-foreground': ['#5b616e', '#a3a9b5'],
  border: ['#e1e3e8', '#34373f'],
  primary: ['#3560d8', '#86a6ff'],
  'primary-foreground': ['#ffffff', '#10131c'],
  radius: ['8px'],
  'font-sans': [
    '-apple-system, BlinkMacSystemFont, "Segoe UI", Roboto, Arial, "PingFang SC", "Microsoft YaHei", sans-serif',
  ],
  'font-mono': ['ui-monospace, "SF Mono", Menlo, Consolas, monospace'],
  'chart-1': ['#3f6be0', '#7c9dfb'],
  'chart-2': ['#15803d', '#4fca86'],
  'chart-3': ['#b45f06', '#f0b045'],
  'chart-4': ['#cf3339', '#f47b80'],
  'chart-5': ['#8250df', '#b395f5'],
  'chart-6': ['#697386', '#98a2b3'],
}

export type Theme = { scheme: 'light' | 'dark'; variables: Record<string, string> }

const DARK_SYSTEM = '(prefers-color-scheme: dark)'

function readTheme(element: Element): Theme {
  const style = getComputedStyle(element)
  const allows = (scheme: string): boolean => style.colorScheme.includes(scheme)
  const dark = allows('dark') && (!allows('light') || matchMedia(DARK_SYSTEM).matches)
  // A page may hand a colour to a canvas, which knows nothing of `light-dark()`. A probe resolves it.
  const probe = element.appendChild(document.createElement('span'))
  const resolved = (value: string): string => {
    probe.style.color = value
    return getComputedStyle(probe).color
  }
  const variables = Object.entries(PALETTE).map(([name, [light, inDark]]) => {
    const given = style.getPropertyValue(`--page-${name}`).trim()
    if (given) return [`--${name}`, inDark ? resolved(given) : given]
    return [`--${name}`, (dark && inDark) || light]
  })
  probe.remove()
  return { scheme: dark ? 'dark' : 'light', variables: Object.fromEntries(variables) }
}

/** The theme around `element`, kept current. Null until it is mounted. */
export function useTheme(element: RefObject<Element | null>): Theme | null {
  const [theme, setTheme] = useState<Theme | null>(null)
  useLayoutEffect(() => {
    function refresh(): void {
      const next = element.current && readTheme(element.current)
      setTheme(current => (JSON.stringify(current) === JSON.stringify(next) ? current : next))
    }
    const system = matchMedia(DARK_SYSTEM)
    const observer = new MutationObserver(refresh)
    for (const root of [document.documentElement, document.body]) observer.observe(root, { attributes: true })
    system.addEventListener('change', refresh)
    refresh()
    return () => {
      observer.disconnect()
      system.removeEventListener('change', refresh)
    }
  }, [element])
  return theme
}

/** In a layer, so that any rule of the page's own wins. */
export function themeCss({ scheme, variables }: Theme): string {
  const declarations = Object.entries(variables).map(([name, value]) => `${name}:${value};`)
  return `@layer theme{
:root{${declarations.join('')}color-scheme:${scheme};accent-color:var(--primary)}
body{box-sizing:border-box;margin:0;padding:16px;color:var(--foreground);font:14px/1.55 var(--font-sans);overflow-wrap:break-word}
a{color:var(--primary)}code,kbd,pre{font-family:var(--font-mono)}img,video{max-width:100%}}`
}

/** The default colours of the opposite scheme. The browser paints a background behind a frame of that scheme. */
export function otherTheme({ scheme, variables }: Theme): Theme {
  const dark = scheme === 'light'
  const colours = Object.entries(PALETTE).flatMap(([name, [light, inDark]]) =>
    inDark ? [[`--${name}`, dark ? inDark : light]] : [],
  )
  return { scheme: dark ? 'dark' : 'light', variables: { ...variables, ...Object.fromEntries(colours) } }
}
