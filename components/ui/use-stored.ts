import { useCallback, useSyncExternalStore } from 'react'

const PREFIX = 'session-hive:'

/** Parsed values. They also stand in for storage where that is full or turned off. */
const values = new Map<string, unknown>()
const listeners = new Set<() => void>()

export function readStored<Value>(key: string): Value | null {
  if (!values.has(key)) {
    try {
      values.set(key, JSON.parse(localStorage.getItem(PREFIX + key) ?? 'null'))
    } catch {
      values.set(key, null)
    }
  }
  return values.get(key) as Value | null
}

function notify(): void {
  for (const listener of listeners) listener()
}

/** Sets a stored value from outside React; null removes it. */
export function writeStored(key: string, value: unknown): void {
  values.set(key, value)
  try {
    if (value === null) localStorage.removeItem(PREFIX + key)
    else localStorage.setItem(PREFIX + key, JSON.stringify(value))
  } catch {
    // Storage is full or turned off: the value lasts until the page is closed.
  }
  notify()
}

function onStorage({ key }: StorageEvent): void {
  if (key === null) values.clear()
  else if (key.startsWith(PREFIX)) values.delete(key.slice(PREFIX.length))
  notify()
}

function subscribe(listener: () => void): () => void {
  window.addEventListener('storage', onStorage)
  listeners.add(listener)
  return () => listeners.delete(listener)
}

export type Update<Value> = (next: Value | ((current: Value) => Value)) => void

/** State that survives a reload and is shared by all tabs. An object as `fallback` must be a constant. */
export function useStored<Value>(key: string, fallback: Value): [Value, Update<Value>] {
  const current = useCallback(() => readStored<Value>(key) ?? fallback, [key, fallback])
  const update = useCallback<Update<Value>>(
    next => {
      const value = next instanceof Function ? next(current()) : next
      writeStored(key, value === fallback ? null : value)
    },
    [key, fallback, current],
  )
  return [useSyncExternalStore(subscribe, current, () => fallback), update]
}

/** The draft that `useSend` keeps under this name, for filling a form from elsewhere. */
export const useDraft = <Draft>(name: string, blank: Draft): [Draft, Update<Draft>] => useStored(`draft:${name}`, blank)
