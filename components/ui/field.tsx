import clsx from 'clsx'
import { ChevronDown, Search } from 'lucide-react'
import type { ChangeEvent, ComponentProps, KeyboardEvent, KeyboardEventHandler, ReactNode } from 'react'
import { LIMITS } from '@/lib/contract/vocabulary.ts'
import { isComposing } from './keys.ts'
import { memoByValue, useStableHandler } from './memo.ts'

// Below 16px, a phone zooms in on the field.
const FIELD =
  'min-w-0 rounded-md border border-line-strong bg-surface text-ink pointer-coarse:text-lg disabled:opacity-50'
const ONE_LINE = 'h-8 pointer-coarse:h-10'

/** Keys that belong to an input method reach no handler and submit no form. */
function outsideComposition<Target>(handler?: KeyboardEventHandler<Target>): KeyboardEventHandler<Target> {
  return (event: KeyboardEvent<Target>) => {
    if (!isComposing(event.nativeEvent)) handler?.(event)
    else if (event.key === 'Enter') event.preventDefault()
  }
}

/** `bare` leaves the frame to its parent. */
export function TextField({
  bare,
  className,
  onKeyDown,
  ...rest
}: ComponentProps<'input'> & { bare?: boolean }): ReactNode {
  return (
    <input
      autoComplete="off"
      className={clsx('w-full', bare ? 'outline-none' : [FIELD, ONE_LINE, 'px-2.5'], className)}
      onKeyDown={outsideComposition(onKeyDown)}
      {...rest}
    />
  )
}

/** Grows with its text. `bare` leaves the frame to its parent. */
export function TextArea({
  bare,
  className,
  onKeyDown,
  ...rest
}: ComponentProps<'textarea'> & { bare?: boolean }): ReactNode {
  return (
    <textarea
      className={clsx(
        'field-sizing-content block max-h-[40dvh] min-h-14 w-full resize-none px-3 py-2 text-base wrap-anywhere',
        bare ? 'outline-none pointer-coarse:text-lg' : FIELD,
        className,
      )}
      onKeyDown={outsideComposition(onKeyDown)}
      {...rest}
    />
  )
}

type SearchProps = Omit<ComponentProps<'input'>, 'onChange'> & {
  label: string
  onChange(value: string, event: ChangeEvent<HTMLInputElement>): void
}

export function SearchField({ label, onChange, className, ...rest }: SearchProps): ReactNode {
  return (
    <div className={clsx('relative min-w-0', className)}>
      <Search className="pointer-events-none absolute inset-y-0 left-2.5 my-auto size-3.5 text-faint" />
      <TextField
        type="search"
        aria-label={label}
        placeholder={label}
        maxLength={LIMITS.queryChars}
        spellCheck={false}
        className="pl-8"
        onChange={event => onChange(event.target.value, event)}
        {...rest}
      />
    </div>
  )
}

export type Choice<Value> = { value: Value; label: string }

type SelectProps<Value> = {
  label: string
  value: Value
  options: readonly Choice<Value>[]
  onChange(value: NoInfer<Value>): void
  className?: string
}

const SelectBox = memoByValue(function SelectBox<Value extends string>({
  label,
  value,
  options,
  onChange,
  className,
}: SelectProps<Value>): ReactNode {
  // A browser would show the first option in place of a value that is no longer offered.
  const shown = options.some(option => option.value === value) ? options : [...options, { value, label: value }]
  return (
    <span className={clsx('relative inline-flex min-w-0', className)}>
      <select
        aria-label={label}
        value={value}
        onChange={event => onChange(event.target.value as Value)}
        className={clsx(FIELD, ONE_LINE, 'w-full appearance-none truncate pr-7 pl-2.5 hover:bg-hover')}
      >
        {shown.map(option => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
      <ChevronDown className="pointer-events-none absolute inset-y-0 right-2 my-auto size-3.5 text-faint" />
    </span>
  )
})

export function Select<Value extends string>(props: SelectProps<Value>): ReactNode {
  return <SelectBox {...props} onChange={useStableHandler(props.onChange)} />
}

/** A visible label above one control. */
export function Field({
  label,
  className,
  children,
}: {
  label: string
  className?: string
  children: ReactNode
}): ReactNode {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child
    <label className={clsx('flex min-w-0 flex-col gap-1.5', className)}>
      <span className="font-medium text-muted text-xs">{label}</span>
      {children}
    </label>
  )
}
