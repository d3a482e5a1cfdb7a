import clsx from 'clsx'
import { type ComponentProps, type KeyboardEvent, type ReactNode, useEffect, useId, useState } from 'react'

type Option = { id: string }

type Combobox<Item> = {
  items: Item[]
  listId: string
  active: number
  setActive(index: number): void
  pick(item: Item): void
  /** Spread on the search field. */
  input: Pick<
    ComponentProps<'input'>,
    'role' | 'aria-expanded' | 'aria-controls' | 'aria-activedescendant' | 'onKeyDown'
  >
}

/** The keyboard for a search field over a list that is always open. A new search moves back to the top. */
export function useCombobox<Item extends Option>(
  items: Item[],
  search: string,
  pick: (item: Item) => void,
): Combobox<Item> {
  const listId = useId()
  // The cursor follows an item, not a position, as live lists reorder under it.
  const [cursor, setCursor] = useState({ search, id: '' })
  const active =
    cursor.search === search
      ? Math.max(
          0,
          items.findIndex(item => item.id === cursor.id),
        )
      : 0
  const setActive = (index: number): void => setCursor({ search, id: items.at(index % items.length)?.id ?? '' })
  const activeId = `${listId}-${active}`

  useEffect(() => {
    document.getElementById(activeId)?.scrollIntoView({ block: 'nearest' })
  }, [activeId])

  function onKeyDown(event: KeyboardEvent): void {
    const item = items[active]
    if (event.key === 'ArrowDown') setActive(active + 1)
    else if (event.key === 'ArrowUp') setActive(active - 1)
    else if (event.key !== 'Enter' || event.metaKey || event.ctrlKey) return
    else if (item) pick(item)
    event.preventDefault()
  }

  const input = {
    role: 'combobox',
    'aria-expanded': items.length > 0,
    'aria-controls': listId,
    'aria-activedescendant': items.length > 0 ? activeId : undefined,
    onKeyDown,
  }
  return { items, listId, active, setActive, pick, input }
}

type OptionListProps<Item> = {
  combobox: Combobox<Item>
  label: string
  /** Makes it a list in which several can be chosen. */
  isChosen?(item: Item): boolean
  className?: string
  children(item: Item): ReactNode
}

export function OptionList<Item extends Option>({
  combobox,
  label,
  isChosen,
  className,
  children,
}: OptionListProps<Item>): ReactNode {
  const { items, listId, active, setActive, pick } = combobox
  return (
    <div
      id={listId}
      role="listbox"
      aria-label={label}
      aria-multiselectable={Boolean(isChosen)}
      hidden={items.length === 0}
      className={clsx('relative min-h-0 scroll-py-1 overflow-y-auto', className)}
    >
      {items.map((item, index) => (
        // biome-ignore lint/a11y/useKeyWithClickEvents: the search field holds the focus and the keys
        <div
          key={item.id}
          id={`${listId}-${index}`}
          role="option"
          tabIndex={-1}
          aria-selected={isChosen ? isChosen(item) : index === active}
          onMouseDown={event => event.preventDefault()}
          onMouseMove={() => index !== active && setActive(index)}
          onClick={() => pick(item)}
          className={clsx(
            'flex h-9 cursor-pointer items-center gap-2.5 rounded-md px-2.5 pointer-coarse:h-11',
            index === active && 'bg-hover',
          )}
        >
          {children(item)}
        </div>
      ))}
    </div>
  )
}
