import clsx from 'clsx'
import { X } from 'lucide-react'
import { type ReactNode, useLayoutEffect, useRef } from 'react'
import { createPortal } from 'react-dom'
import { useTranslations } from 'use-intl'
import { IconButton } from './button.tsx'

const WIDTHS = { sm: 'max-w-md', md: 'max-w-xl' } as const

type DialogProps = {
  title: string
  onClose(): void
  size?: keyof typeof WIDTHS
  /** No title bar and no padding. */
  bare?: boolean
  footer?: ReactNode
  children: ReactNode
}

/** A modal that is open for as long as it is rendered. The focus goes to the element with `data-autofocus`. */
export function Dialog({ title, onClose, size = 'md', bare, footer, children }: DialogProps): ReactNode {
  const t = useTranslations('ui')
  const ref = useRef<HTMLDialogElement>(null)

  useLayoutEffect(() => {
    const dialog = ref.current
    dialog?.showModal()
    dialog?.querySelector<HTMLElement>('[data-autofocus]')?.focus()
    // Closing it, rather than only removing it, hands the focus back.
    return () => dialog?.close()
  }, [])

  return createPortal(
    <dialog
      ref={ref}
      aria-label={title}
      onClose={event => event.target === event.currentTarget && !event.currentTarget.open && onClose()}
      onMouseDown={event => event.target === event.currentTarget && onClose()}
      className={clsx(
        'mx-auto mt-3 max-h-[calc(100dvh-1.5rem)] w-[calc(100%-1.5rem)] flex-col overflow-hidden rounded-xl border border-line-strong bg-surface text-ink shadow-float open:flex sm:mt-[10dvh] sm:max-h-[82dvh]',
        'backdrop:bg-scrim motion-safe:transition-transform motion-safe:starting:scale-98',
        WIDTHS[size],
      )}
    >
      {bare ? (
        children
      ) : (
        <>
          <div className="flex h-12 shrink-0 items-center gap-2 border-b pr-2 pl-4">
            <h2 className="min-w-0 flex-1 truncate font-semibold text-base">{title}</h2>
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
    </dialog>,
    document.body,
  )
}
