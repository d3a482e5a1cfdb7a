import { useQueryClient } from '@tanstack/react-query'
import { useRef, useState } from 'react'
import type { InboxAnswer, InboxItem, InboxItemOf } from '@/lib/contract/inbox.ts'
import { recheckHealth } from '@/lib/live/cache.ts'
import { api } from '@/lib/live/client.ts'

export type Answering = {
  /** False just after the item came into view by itself, and while an answer is on its way. */
  ready: boolean
  /** Why the last `attempt` failed. */
  error: unknown
  /** Rejects where the answer is refused. */
  send(answer: InboxAnswer): Promise<void>
  /** For a button: does nothing unless `ready`, and keeps a refusal in `error`. */
  attempt(action: () => Promise<unknown>): void
}

export type BodyProps<Kind extends InboxItem['kind']> = { item: InboxItemOf<Kind>; answering: Answering }

export function useAnswering(id: string, ready: boolean, onAnswered: (item: InboxItem) => void): Answering {
  const [{ busy, error }, setState] = useState<{ busy?: boolean; error?: unknown }>({})
  const client = useQueryClient()
  const underWay = useRef(false)
  return {
    ready: ready && !busy,
    error,
    async send(answer) {
      try {
        onAnswered(await api.answerItem(id, answer))
      } catch (refusal) {
        recheckHealth(client)
        throw refusal
      }
    },
    attempt(action) {
      if (!ready || underWay.current) return
      underWay.current = true
      setState({ busy: true })
      void action()
        .then(
          () => setState({}),
          refusal => setState({ error: refusal }),
        )
        .finally(() => {
          underWay.current = false
        })
    },
  }
}
