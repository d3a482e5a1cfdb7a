import clsx from 'clsx'
import { type ReactNode, useId } from 'react'
import type { Choice } from './field.tsx'
import { memoByValue, useStableHandler } from './memo.ts'

type SegmentedProps<Value> = {
  label: string
  value: Value
  options: readonly (Choice<Value> & { count?: number; hint?: string })[]
  onChange(value: NoInfer<Value>): void
  className?: string
}

const Segments = memoByValue(function Segments<Value extends string>({
  label,
  value,
  options,
  onChange,
  className,
}: SegmentedProps<Value>): ReactNode {
  const name = useId()
  return (
    <div
      role="radiogroup"
      aria-label={label}
      className={clsx('inline-flex max-w-full shrink-0 overflow-x-auto rounded-md bg-neutral-soft p-0.5', className)}
    >
      {options.map(option => (
        <label
          key={option.value}
          title={option.hint}
          className="relative flex h-7 flex-auto items-center justify-center gap-1.5 whitespace-nowrap rounded-sm px-2.5 font-medium text-muted text-xs outline-active -outline-offset-1 pointer-coarse:h-9 hover:text-ink has-checked:bg-surface has-checked:text-ink has-checked:shadow-card has-focus-visible:outline-2 dark:has-checked:bg-line-strong"
        >
          <input
            type="radio"
            name={name}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
            className="absolute inset-0 size-full cursor-pointer opacity-0"
          />
          {option.label}
          {option.count !== undefined && <span className="font-normal tabular-nums">{option.count}</span>}
        </label>
      ))}
    </div>
  )
})

/** One of a few choices, all in view: tabs and filters. Radio buttons underneath give it the arrow keys. */
export function Segmented<Value extends string>(props: SegmentedProps<Value>): ReactNode {
  return <Segments {...props} onChange={useStableHandler(props.onChange)} />
}
