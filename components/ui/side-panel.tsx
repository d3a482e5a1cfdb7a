import clsx from 'clsx'
import { X } from 'lucide-react'
import { type ReactNode, useLayoutEffect, useMemo, useRef } from 'react'
import { useTranslations } from 'use-intl'
import { IconButton } from './button.tsx'
import { useHotkey } from './use-hotkey.ts'

type PanelProps = {
  label: string
  title: ReactNode
  /** What it shows. When that changes, the focus comes in again. */
  subject?: string
  onClose(): void
  className?: string
  children: ReactNode
}

/** Shows what is selected, beside a list or a canvas. It takes the focus, and hands it back when Escape closes it. */
export function SidePanel({ label, title, subject, onClose, className, children }: PanelProps): ReactNode {
  const t = useTranslations('ui')
  const body = useRef<HTMLDivElement>(null)
  const opener = useRef<HTMLElement>(null)
  useHotkey('escape', onClose)

  // Read before the panel is drawn: on a phone it hides the list, which then loses the focus.
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new subject was opened from somewhere new
  const focused = useMemo(() => document.activeElement as HTMLElement | null, [subject])

  useLayoutEffect(() => {
    if (focused !== document.body && !body.current?.parentElement?.contains(focused)) opener.current = focused
    body.current?.focus({ preventScroll: true })
  }, [focused])

  useLayoutEffect(
    // On a phone the opener is hidden until the panel is gone, so this waits for the end of the update.
    () => () => queueMicrotask(() => document.activeElement === document.body && opener.current?.focus()),
    [],
  )

  return (
    <section
      aria-label={label}
      className={clsx('flex min-h-0 min-w-0 flex-col bg-sunken lg:flex-none lg:border-l', className)}
    >
      <div className="flex h-12 shrink-0 items-center gap-2 border-b pr-2 pl-4">
        <h2 className="flex min-w-0 flex-1 items-center gap-2 font-semibold">{title}</h2>
        <IconButton icon={X} label={t('close')} onClick={onClose} />
      </div>
      <div ref={body} tabIndex={-1} className="relative min-h-0 flex-1 overflow-y-auto outline-none">
        {children}
      </div>
    </section>
  )
}
