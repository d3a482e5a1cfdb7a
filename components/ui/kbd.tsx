import clsx from 'clsx'
import type { ReactNode } from 'react'

const GLYPHS: Record<string, string> = {
  enter: '↵',
  shift: '⇧',
  escape: 'Esc',
  arrowup: '↑',
  arrowdown: '↓',
  arrowleft: '←',
  arrowright: '→',
}

function glyphOf(key: string): string {
  if (key === 'mod') return /Mac|iPhone|iPad/.test(navigator.userAgent) ? '⌘' : 'Ctrl'
  return GLYPHS[key] ?? key.toUpperCase()
}

/** A key hint, spelt as for `useHotkey`. Touch screens hide it. Inside a control it stays out of the name. */
export function Kbd({ keys, spoken, className }: { keys: string; spoken?: boolean; className?: string }): ReactNode {
  return (
    <span aria-hidden={!spoken} className={clsx('inline-flex gap-0.5', !spoken && 'pointer-coarse:hidden', className)}>
      {keys.split(/[+ ]/).map((key, position) => (
        <kbd
          // biome-ignore lint/suspicious/noArrayIndexKey: a sequence may repeat a key, and never reorders
          key={position}
          className="inline-flex h-4.5 min-w-4.5 items-center justify-center rounded-sm border border-current/25 px-1 font-normal font-sans text-xs"
        >
          {glyphOf(key)}
        </kbd>
      ))}
    </span>
  )
}
