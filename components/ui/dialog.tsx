import { Dialog as Base } from '@base-ui/react/dialog'
import clsx from 'clsx'
import { X } from 'lucide-react'
import { type ReactNode, useEffect, useRef, useState } from 'react'
import { useTranslations } from 'use-intl'
import { IconButton } from './button.tsx'
import { keepFocusNear } from './keep-focus.ts'

const WIDTHS = { sm: 'max-w-md', md: 'max-w-xl' } as const

type DialogProps = {
  title: string
  onClose(): void
  size?: keyof typeof WIDTHS
  /** No title bar and no padding. */
  bare?: boolean
  /** It shows what cannot be shown again, so a click beside it does not close it. */
  once?: boolean
  footer?: ReactNode
  children: ReactNode
}

/** A modal that is open for as long as it is rendered. The focus goes to the element with `data-autofocus`. */
export function Dialog({ title, onClose, size = 'md', bare, once, footer, children }: DialogProps): ReactNode {
  const t = useTranslations('ui')
  const popup = useRef<HTMLDivElement>(null)
  const [opener] = useState(() => document.activeElement)
  useEffect(() => keepFocusNear(opener), [opener])

  // Base UI would wait for the next frame, and the letters typed until then would be lost.
  function focusAtOnce(): false {
    const first = popup.current?.querySelector<HTMLElement>('[data-autofocus]') ?? popup.current
    first?.focus()
    return false
  }

  return (
    <Base.Root open disablePointerDismissal={once} onOpenChange={onClose}>
      <Base.Portal>
        <Base.Backdrop className="fixed inset-0 z-40 bg-scrim" />
        <Base.Popup
          ref={popup}
          aria-label={title}
          initialFocus={focusAtOnce}
          className={clsx(
            'fixed inset-x-3 top-3 z-40 mx-auto flex max-h-[calc(100dvh-1.5rem)] flex-col overflow-hidden rounded-xl border border-line-strong bg-surface text-ink shadow-float outline-none sm:top-[10dvh] sm:max-h-[82dvh]',
            'motion-safe:transition-transform motion-safe:starting:scale-98',
            WIDTHS[size],
          )}
        >
          {bare ? (
            children
          ) : (
            <>
              <div className="flex h-12 shrink-0 items-center gap-2 border-b pr-2 pl-4">
                <Base.Title className="min-w-0 flex-1 truncate font-semibold text-base">{title}</Base.Title>
                <IconButton icon={X} label={t('close')} onClick={onClose} />
              </div>
              <div className="relative min-h-0 flex-auto overflow-y-auto p-4 wrap-anywhere">{children}</div>
            </>
          )}
          {footer && (
            <div className="flex shrink-0 flex-wrap items-center justify-end gap-2 border-t bg-sunken px-4 py-3">
              {footer}
            </div>
          )}
        </Base.Popup>
      </Base.Portal>
    </Base.Root>
  )
}
