import clsx from 'clsx'
import { X } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { IconButton } from './button.tsx'
import { useHotkey } from './use-hotkey.ts'

type PanelProps = { label: string; title: ReactNode; onClose(): void; className?: string; children: ReactNode }

/** Shows what is selected, beside a list or a canvas. Escape closes it. */
export function SidePanel({ label, title, onClose, className, children }: PanelProps): ReactNode {
  const t = useTranslations('ui')
  useHotkey('escape', onClose)
  return (
    <section
      aria-label={label}
      className={clsx('flex min-h-0 min-w-0 flex-col bg-sunken lg:flex-none lg:border-l', className)}
    >
      <div className="flex h-12 shrink-0 items-center gap-2 border-b pr-2 pl-4">
        <h2 className="flex min-w-0 flex-1 items-center gap-2 font-semibold">{title}</h2>
        <IconButton icon={X} label={t('close')} onClick={onClose} />
      </div>
      <div className="relative min-h-0 flex-1 overflow-y-auto">{children}</div>
    </section>
  )
}
