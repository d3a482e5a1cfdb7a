// Turns a terminal's output into spans of text with a style. Nothing in it becomes markup or a link.

import Anser from 'anser'
import type { CSSProperties } from 'react'

/** The dashboard's own tones, which can be read in both themes. */
const TONES: Record<string, string> = {
  red: 'danger',
  green: 'success',
  yellow: 'attention',
  blue: 'active',
  cyan: 'active',
  magenta: 'waiting',
}

/** Titles and links, which the library leaves in. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the terminal's own
const SYSTEM_COMMANDS = /\x1b\][^\x07\x1b\n]*(\x07|\x1b\\)?/g
const CONTROLS = /(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu

/** A progress bar draws its line again and again, and only the last drawing stays. */
const lastDrawing = (line: string): string => line.split('\r').findLast(Boolean) ?? ''

const toneOf = (name: string | null): string | undefined => TONES[name?.split('-').at(-1) ?? '']

function colorOf(name: string | null, rgb: string | null | undefined): string | undefined {
  if (toneOf(name)) return `var(--color-${toneOf(name)})`
  if (name === 'ansi-bright-black') return 'var(--color-faint)'
  const isExact = name === 'ansi-truecolor' || name?.startsWith('ansi-palette')
  return isExact && rgb ? `color-mix(in srgb, rgb(${rgb}) 55%, var(--color-ink))` : undefined
}

export function spansOf(output: string): { text: string; style: CSSProperties }[] {
  const drawn = output.replace(SYSTEM_COMMANDS, '').split('\n').map(lastDrawing).join('\n')
  const exact = Anser.ansiToJson(drawn, { remove_empty: true })
  return Anser.ansiToJson(drawn, { remove_empty: true, use_classes: true }).map(
    ({ content, fg, bg, decorations }, at) => ({
      text: content.replace(CONTROLS, ''),
      style: {
        color:
          colorOf(toneOf(bg) ? bg : fg, exact[at]?.fg) ??
          (decorations.includes('dim') ? 'var(--color-faint)' : undefined),
        background: toneOf(bg) && `var(--color-${toneOf(bg)}-soft)`,
        fontWeight: decorations.includes('bold') ? 700 : undefined,
        fontStyle: decorations.includes('italic') ? 'italic' : undefined,
        textDecoration: decorations.includes('underline') ? 'underline' : undefined,
      },
    }),
  )
}
