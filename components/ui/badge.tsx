import clsx from 'clsx'
import type { LucideIcon } from 'lucide-react'
import { memo, type ReactNode } from 'react'
import { TONES, type Tone } from './tones.ts'

/** `pill` is filled, `plain` suits dense rows, and `icon` keeps its words for the tooltip and screen readers. */
export type Shape = { shape?: 'pill' | 'plain' | 'icon'; className?: string }

type BadgeProps = Shape & { tone?: Tone; icon?: LucideIcon; children: ReactNode }

export const Badge = memo(function Badge({
  tone = 'neutral',
  icon: Icon,
  shape = 'pill',
  className,
  children,
}: BadgeProps): ReactNode {
  return (
    <span
      title={shape === 'icon' ? String(children) : undefined}
      className={clsx(
        'relative inline-flex h-5 shrink-0 items-center whitespace-nowrap font-medium text-xs',
        TONES[tone].text,
        shape === 'pill' ? ['gap-1 rounded-sm px-1.5', TONES[tone].soft] : 'gap-1.5',
        className,
      )}
    >
      {Icon && <Icon className={shape === 'pill' ? 'size-3 stroke-2' : 'size-3.5 stroke-2'} />}
      {shape === 'icon' ? <span className="sr-only">{children}</span> : children}
    </span>
  )
})
