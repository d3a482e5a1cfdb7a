import { Autocomplete } from '@base-ui/react/autocomplete'
import clsx from 'clsx'
import type { ComponentProps, ReactElement, ReactNode } from 'react'

type SearchListProps<Item> = {
  label: string
  /** Those that match the search, in order. */
  items: Item[]
  search: string
  onSearch(search: string): void
  onPick(item: Item): void
  /** Makes it a list in which several can be chosen. */
  isChosen?(item: Item): boolean
  /** Draws the search field, which must be given these props. */
  field(props: ComponentProps<'input'>): ReactElement
  /** For the list. */
  className?: string
  children(item: Item): ReactNode
}

/** A search field over a list that is always open. The arrows move through it, and Enter picks. */
export function SearchList<Item extends { id: string }>(props: SearchListProps<Item>): ReactNode {
  const { label, items, search, onSearch, onPick, isChosen, field, className, children } = props
  return (
    <Autocomplete.Root
      inline
      open
      mode="none"
      autoHighlight="always"
      keepHighlight
      items={items.map(item => item.id)}
      value={search}
      // A pick would otherwise put its id into the field.
      onValueChange={(value, { reason }) => reason === 'input-change' && onSearch(value)}
    >
      <Autocomplete.Input render={field} />
      <Autocomplete.List
        aria-label={label}
        aria-multiselectable={Boolean(isChosen)}
        hidden={items.length === 0}
        className={clsx('relative min-h-0 scroll-py-1 overflow-y-auto', className)}
      >
        {items.map((item, index) => (
          <Autocomplete.Item
            key={item.id}
            value={item.id}
            index={index}
            aria-selected={isChosen?.(item)}
            onClick={() => onPick(item)}
            className="flex h-9 cursor-pointer items-center gap-2.5 rounded-md px-2.5 pointer-coarse:h-11 data-highlighted:bg-hover"
          >
            {children(item)}
          </Autocomplete.Item>
        ))}
      </Autocomplete.List>
    </Autocomplete.Root>
  )
}
