import { type PointerEvent, useEffect, useRef, useState } from 'react'

const STEADY_MS = 1500

/** While a pointer moves over a live list, its rows change in place but none moves: a click hits the row it aimed at. */
export function useSteadyRows<Item extends { id: string }>(
  items: Item[],
): { rows: Item[]; onPointerMove(event: PointerEvent): void; onPointerLeave(): void } {
  const [held, setHeld] = useState<Item[] | null>(null)
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined)
  useEffect(() => () => clearTimeout(timer.current), [])

  const current = new Map(items.map(item => [item.id, item]))
  return {
    rows: held?.map(item => current.get(item.id) ?? item) ?? items,
    onPointerMove(event) {
      if (event.pointerType !== 'mouse') return
      setHeld(held ?? items)
      clearTimeout(timer.current)
      timer.current = setTimeout(setHeld, STEADY_MS, null)
    },
    onPointerLeave: () => setHeld(null),
  }
}
