import clsx from 'clsx'
import { ChevronRight } from 'lucide-react'
import Link from 'next/link'
import { type ReactNode, useId } from 'react'
import { clip } from '@/lib/contract/text.ts'
import { LIMITS } from '@/lib/contract/vocabulary.ts'
import { useBlockingCount } from '@/lib/live/hooks.ts'

type HeaderProps = {
  title: string
  parent?: { href: string; label: string }
  /** Badges, next to the title. */
  meta?: ReactNode
  /** Actions, on the right. */
  children?: ReactNode
}

/** Every page has one. It also names the browser's tab, with the count of what waits. */
export function PageHeader({ title, parent, meta, children }: HeaderProps): ReactNode {
  const waiting = useBlockingCount()
  return (
    <header className="flex min-h-12 shrink-0 flex-wrap items-center gap-x-3 gap-y-2 border-b px-4 py-1.5 md:px-6">
      <title>{`${waiting ? `(${waiting}) ` : ''}${clip(title, LIMITS.titleChars)} · Session Hive`}</title>
      <div className="flex min-w-0 flex-1 basis-40 items-center gap-2">
        {parent && (
          <Link
            href={parent.href}
            className="flex shrink-0 items-center gap-2 text-base text-muted hover:text-ink max-sm:hidden"
          >
            {parent.label}
            <ChevronRight className="size-3.5 text-faint" />
          </Link>
        )}
        <h1 className="truncate font-semibold text-base">{title}</h1>
        {meta}
      </div>
      {children && <div className="flex min-w-0 flex-wrap items-center gap-2">{children}</div>}
    </header>
  )
}

/** The part of a page that scrolls. Pages with panes or a canvas use `flex min-h-0 flex-1` instead. */
export function PageBody({ className, children }: { className?: string; children: ReactNode }): ReactNode {
  return (
    <div className="relative min-h-0 flex-1 overflow-y-auto">
      <div className={clsx('mx-auto flex min-h-full max-w-360 flex-col gap-6 p-4 md:p-6', className)}>{children}</div>
    </div>
  )
}

type SectionProps = { title: string; count?: number; action?: ReactNode; className?: string; children: ReactNode }

export function Section({ title, count, action, className, children }: SectionProps): ReactNode {
  const id = useId()
  return (
    <section aria-labelledby={id} className={clsx('flex min-w-0 flex-col gap-2', className)}>
      <div className="flex min-h-8 flex-wrap items-center gap-2">
        <h2 id={id} className="font-semibold">
          {title}
        </h2>
        {count !== undefined && <span className="text-faint tabular-nums">{count}</span>}
        {action && <div className="flex min-w-0 grow flex-wrap items-center justify-end gap-2">{action}</div>}
      </div>
      {children}
    </section>
  )
}
