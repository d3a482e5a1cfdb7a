import { type Once, useSend } from '@/components/ui/use-send.ts'
import type { InboxAnswer, InboxItem, InboxItemOf } from '@/lib/contract/inbox.ts'
import { api } from '@/lib/live/client.ts'

export type Answering = {
  /** False just after the item came into view by itself, and while an answer is on its way. */
  ready: boolean
  /** Why the last `attempt` failed. */
  error: unknown
  /** Rejects where the answer is refused. */
  send(answer: InboxAnswer, once?: Once): Promise<void>
  /** For a button: does nothing unless `ready`, and keeps a refusal in `error`. */
  attempt(action: () => Promise<unknown>): void
}

export type BodyProps<Kind extends InboxItem['kind']> = { item: InboxItemOf<Kind>; answering: Answering }

export function useAnswering(id: string, ready: boolean, onAnswered: (item: InboxItem) => void): Answering {
  const { submit, busy, error } = useSend({
    name: `answer:${id}`,
    blank: null,
    send: (_draft, _once, action: () => Promise<unknown>) => action(),
  })
  return {
    ready: ready && !busy,
    error,
    send: async (answer, once) => onAnswered(await api.answerItem(id, answer, once)),
    attempt: action => ready && submit(action),
  }
}
