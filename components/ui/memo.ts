// A busy screen renders many times a second. These keep its unchanged parts out of that.

import { replaceEqualDeep } from '@tanstack/react-query'
import { memo, type ReactNode, useCallback, useLayoutEffect, useRef } from 'react'

/** Like `memo`, for props that hold small lists and objects which are made anew at each render. */
export function memoByValue<Component extends (props: never) => ReactNode>(component: Component): Component {
  const isSame = (before: object, after: object): boolean => replaceEqualDeep(before, after) === before
  // The type that `memo` gives would lose a generic component's parameter.
  return memo(component as unknown as (props: object) => ReactNode, isSame) as unknown as Component
}

/** One function for good, which calls the handler of the latest render. */
export function useStableHandler<Args extends unknown[]>(handler: (...args: Args) => void): (...args: Args) => void {
  const latest = useRef(handler)
  useLayoutEffect(() => {
    latest.current = handler
  })
  return useCallback((...args) => latest.current(...args), [])
}
