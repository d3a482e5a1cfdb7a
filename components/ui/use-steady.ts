import { type PointerEvent, useEffect, useRef, useState } from 'react'

const REST_MS = 1500

export type SteadyHandlers = { onPointerMove(event: PointerEvent): void; onPointerLeave(): void }

/** Holds a list as it is while the mouse moves over it, so that no row slips away from under a click. */
export function useSteady<Value>(value: Value): [Value, SteadyHandlers] {
  const [held, setHeld] = useState<Value>()
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined)
  useEffect(() => () => clearTimeout(timer.current), [])

  const release = (): void => setHeld(undefined)
  function onPointerMove(event: PointerEvent): void {
    if (event.pointerType !== 'mouse') return
    setHeld(current => current ?? value)
    clearTimeout(timer.current)
    timer.current = setTimeout(release, REST_MS)
  }
  return [held ?? value, { onPointerMove, onPointerLeave: release }]
}

/** Rows change in place meanwhile, and one that has left the list keeps its place. */
export function useSteadyRows<Item extends { id: string }>(items: Item[]): [Item[], SteadyHandlers] {
  const [order, handlers] = useSteady(items)
  const present = new Map(items.map(item => [item.id, item]))
  return [order.map(item => present.get(item.id) ?? item), handlers]
}
