import { useEffect, useState, useSyncExternalStore } from 'react'
import type { HiveEvent } from '../../lib/contract/events.ts'
import type { Relay } from '../../lib/contract/relays.ts'
import { api } from '../../lib/live/client.ts'
import { joinStream, onEvents } from '../../lib/live/stream.ts'
import { DSH_WORDS, type DshWords } from '../../lib/messages/dsh.ts'
import { language, type Store } from './dsh.ts'

export const useStore = <State>(store: Store<State>): State => useSyncExternalStore(store.subscribe, store.getSnapshot)

export const useWords = (): DshWords => DSH_WORDS[useStore(language)]

/** `value` stays through a later failure. `asked` is true once the hive has answered, or failed to. */
export type Live<Value> = { value?: Value; asked: boolean }

/** Fetches a value, and again after each event that concerns it. `key` stands for all that the two functions use. */
export function useLive<Value>(
  key: string,
  load: () => Promise<Value | undefined>,
  concerns: (event: HiveEvent) => boolean,
): Live<Value> {
  const [live, setLive] = useState<Live<Value>>({ asked: false })
  // biome-ignore lint/correctness/useExhaustiveDependencies: `key` stands for the functions
  useEffect(() => {
    let newest = 0
    async function refresh(): Promise<void> {
      const request = ++newest
      await joinStream()
      // A card falls back on what the session's own log holds, so a failure needs no words of its own.
      const value = await load().catch(() => undefined)
      if (request === newest) setLive(current => ({ value: value ?? current.value, asked: true }))
    }
    const stop = onEvents(events => {
      if (events.some(event => event.type === 'resync' || concerns(event))) void refresh()
    })
    void refresh()
    return () => {
      newest++
      stop()
    }
  }, [key])
  return live
}

export const useRelay = (id: string): Live<Relay> =>
  useLive(
    id,
    () => api.getRelay(id),
    event => event.type === 'relay' && event.relay.id === id,
  )
