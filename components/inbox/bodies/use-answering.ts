import { useQueryClient } from '@tanstack/react-query'
import { useEffect, useState } from 'react'
import { type Once, useSend } from '@/components/ui/use-send.ts'
import type { InboxAnswer, InboxItem, InboxItemOf } from '@/lib/contract/inbox.ts'
import { sendAnswer } from '@/lib/live/answers.ts'
import { isUnreachable } from '@/lib/live/client.ts'
import { noteChanged } from '@/lib/queries/inbox.ts'

export type Answering = {
  /** False just after the item came into view by itself or changed, and while an answer is on its way. */
  ready: boolean
  /** Why the last `attempt` failed. */
  error: unknown
  /** Rejects where the answer is refused. */
  send(answer: InboxAnswer, once?: Once): Promise<void>
  /** For a button: does nothing unless `ready`, and keeps a refusal in `error`. */
  attempt(action: () => Promise<unknown>): void
}

export type BodyProps<Kind extends InboxItem['kind']> = { item: InboxItemOf<Kind>; answering: Answering }

/** How long an item that changed in front of a person takes no answer: a press in that time was for what it said before. */
const CHANGED_MS = 1000

function useIsSteady(version: string): boolean {
  const [steady, setSteady] = useState(version)
  useEffect(() => {
    const timer = setTimeout(() => setSteady(version), CHANGED_MS)
    return () => clearTimeout(timer)
  }, [version])
  return steady === version
}

/** Each answer names the version of `item` that it was given for. */
export function useAnswering(item: InboxItem, isSettled: boolean, onAnswered: (item: InboxItem) => void): Answering {
  const client = useQueryClient()
  const ready = useIsSteady(item.version) && isSettled
  const { submit, busy, error } = useSend({
    name: `answer:${item.id}`,
    blank: null,
    send: (_draft, _once, action: () => Promise<unknown>) => action(),
  })
  const onFound = (found: InboxItem): void => noteChanged(client, [found])
  return {
    ready: ready && !busy,
    // A closed item says itself what became of it, and there is nothing to try again.
    error: item.state === 'closed' && isUnreachable(error) ? undefined : error,
    send: async (answer, once) => onAnswered(await sendAnswer(item, answer, { ...once, onFound })),
    attempt: action => ready && submit(action),
  }
}
