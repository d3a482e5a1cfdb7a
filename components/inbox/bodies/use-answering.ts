import { useRef, useState } from 'react'
import { toast } from '@/components/ui/toast.ts'
import type { InboxAnswer, InboxItem, InboxItemOf } from '@/lib/contract/inbox.ts'
import { clip } from '@/lib/contract/text.ts'
import { LIMITS } from '@/lib/contract/vocabulary.ts'
import { api } from '@/lib/live/client.ts'
import { useOutcome } from '../item-words.ts'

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
  const outcomeOf = useOutcome()
  const [{ busy, error }, setState] = useState<{ busy?: boolean; error?: unknown }>({})
  const underWay = useRef(false)
  return {
    ready: ready && !busy,
    error,
    async send(answer) {
      const item = await api.answerItem(id, answer)
      toast.success(outcomeOf(item), { description: clip(item.sessionTitle, LIMITS.labelChars) })
      onAnswered(item)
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
