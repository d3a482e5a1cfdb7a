import { useEffect, useRef, useState } from 'react'

const REST_MS = 1500

export type SteadyHandlers = { onMouseMove(): void; onMouseLeave(): void }

/** Holds a list as it is while the mouse moves over it, so that no row slips away from under a click. */
export function useSteady<Value>(value: Value): [Value, SteadyHandlers] {
  const [held, setHeld] = useState<Value>()
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined)
  useEffect(() => () => clearTimeout(timer.current), [])

  const release = (): void => setHeld(undefined)
  function onMouseMove(): void {
    setHeld(current => current ?? value)
    clearTimeout(timer.current)
    timer.current = setTimeout(release, REST_MS)
  }
  return [held ?? value, { onMouseMove, onMouseLeave: release }]
}
