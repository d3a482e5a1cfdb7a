import { useCallback, useSyncExternalStore } from 'react'

const PREFIX = 'session-hive:'

/** Parsed values. They also stand in for storage where that is full or turned off. */
const values = new Map<string, unknown>()
const listeners = new Set<() => void>()

function read(key: string): unknown {
  if (!values.has(key)) {
    try {
      values.set(key, JSON.parse(localStorage.getItem(PREFIX + key) ?? 'null'))
    } catch {
      values.set(key, null)
    }
  }
  return values.get(key)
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

type Update<Value> = (next: Value | ((current: Value) => Value)) => void

/** State that survives a reload and is shared by all tabs. An object as `fallback` must be a constant. */
export function useStored<Value>(key: string, fallback: Value): [Value, Update<Value>] {
  const current = useCallback(() => (read(key) as Value | null) ?? fallback, [key, fallback])
  const update = useCallback<Update<Value>>(
    next => {
      const value = next instanceof Function ? next(current()) : next
      writeStored(key, value === fallback ? null : value)
    },
    [key, fallback, current],
  )
  return [useSyncExternalStore(subscribe, current, () => fallback), update]
}

/** Typed text that survives a reload. Set it to the empty string once it has been sent. */
export const useDraft = (key: string): [string, Update<string>] => useStored(`draft:${key}`, '')
