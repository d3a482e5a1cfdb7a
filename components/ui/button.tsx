import clsx from 'clsx'
import { LoaderCircle, type LucideIcon } from 'lucide-react'
import type { ComponentProps, ReactNode } from 'react'

const VARIANTS = {
  primary: 'border-transparent bg-ink text-surface shadow-card hover:bg-ink/85',
  secondary: 'border-line-strong bg-raised text-ink shadow-card hover:bg-hover',
  ghost: 'border-transparent text-muted hover:bg-selected hover:text-ink',
  danger:
    'border-line-strong bg-raised text-ink shadow-card hover:bg-danger-soft hover:text-danger [&>svg]:text-danger',
} as const

const SIZES = {
  sm: { box: 'h-7 gap-1.5 text-xs pointer-coarse:h-9 [&>svg]:size-3.5', text: 'px-2', icon: 'w-7 pointer-coarse:w-9' },
  md: { box: 'h-8 gap-1.5 text-sm pointer-coarse:h-10', text: 'px-3', icon: 'w-8 pointer-coarse:w-10' },
} as const

type Look = { variant?: keyof typeof VARIANTS; size?: keyof typeof SIZES }

/** Dresses a link as a button. */
export function buttonClass({ variant = 'secondary', size = 'md', square }: Look & { square?: boolean } = {}): string {
  return clsx(
    'inline-flex shrink-0 select-none items-center justify-center whitespace-nowrap rounded-md border font-medium',
    'transition-colors focus-visible:outline-offset-1 disabled:pointer-events-none disabled:opacity-50',
    VARIANTS[variant],
    SIZES[size].box,
    square ? SIZES[size].icon : SIZES[size].text,
  )
}

type ButtonProps = ComponentProps<'button'> & Look & { icon?: LucideIcon; busy?: boolean }

/** While `busy` it shows a spinner and ignores clicks, yet keeps the focus. Without children it is square. */
export function Button({
  variant,
  size,
  icon: Icon,
  busy,
  className,
  children,
  onClick,
  ...rest
}: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      aria-busy={busy || undefined}
      onClick={busy ? event => event.preventDefault() : onClick}
      className={clsx(buttonClass({ variant, size, square: children === undefined }), className)}
      {...rest}
    >
      {busy ? <LoaderCircle className="motion-safe:animate-spin" /> : Icon && <Icon />}
      {children}
    </button>
  )
}

export function IconButton({ label, ...rest }: ButtonProps & { icon: LucideIcon; label: string }): ReactNode {
  return <Button variant="ghost" aria-label={label} title={label} {...rest} />
}
