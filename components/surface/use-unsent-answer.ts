// A page often resets its form as it submits. So its answer is kept here until the host is known to have it.

import { useEffect, useRef, useState } from 'react'
import { messageOf } from '../../lib/contract/errors.ts'
import type { PageAnswer } from '../../lib/contract/inbox.ts'
import { clip, firstChars } from '../../lib/contract/text.ts'
import { LIMITS } from '../../lib/contract/vocabulary.ts'
import { isAnswerOf, sendAnswer } from '../../lib/live/answers.ts'
import { hasCode, isUnreachable } from '../../lib/live/client.ts'
import type { SurfaceWords } from '../../lib/messages/surface.ts'
import { recall, remember } from './memory.ts'
import type { PageItem } from './use-version.ts'

export type UnsentAnswer = {
  answer: PageAnswer
  cause: string
  /** Unset where sending it again must fail. */
  resend?: { label: string; run(): void }
  discard(): void
}

type Answering = { unsent?: UnsentAnswer; submit(answer: PageAnswer): Promise<PageAnswer> }

/** `failure` is unset for an answer that an earlier visit left behind. */
type Attempt = { itemId: string; answer: PageAnswer; failure?: unknown }

function leftBehind(itemId: string): Attempt | undefined {
  const json = recall(itemId, 'unsent')
  return json ? { itemId, answer: JSON.parse(json) } : undefined
}

const closedText = (item: PageItem, words: SurfaceWords): string => (item.answer ? words.alreadyAnswered : words.closed)

/** Why an answer was not recorded, and how it can be sent again if it can. */
function diagnose(
  item: PageItem,
  { answer, failure }: Attempt,
  words: SurfaceWords,
): { cause: string; again?: [string, PageAnswer] } {
  const { unsent } = words
  if (item.state === 'closed') return { cause: closedText(item, words) }
  if (new Blob([JSON.stringify(answer.data)]).size > LIMITS.pageDataBytes) return { cause: unsent.tooMuchData }
  if (!answer.summary)
    return { cause: unsent.noSummary, again: [unsent.sendWithTitle, { ...answer, summary: item.title }] }
  if (firstChars(answer.summary, LIMITS.pageSummaryChars) !== answer.summary) {
    const summary = clip(answer.summary, LIMITS.pageSummaryChars - 1)
    return { cause: unsent.longSummary(LIMITS.pageSummaryChars), again: [unsent.sendShortened, { ...answer, summary }] }
  }
  const cause = !failure || isUnreachable(failure) ? unsent.unreachable : `${unsent.refused} ${messageOf(failure)}`
  return { cause, again: [unsent.sendAgain, answer] }
}

/** `onFound` gets the item as the host now has it, which may be ahead of the event stream. */
export function useUnsentAnswer(item: PageItem, words: SurfaceWords, onFound: (item: PageItem) => void): Answering {
  const [attempt, setAttempt] = useState<Attempt>()
  const sending = useRef(false)
  const { id } = item
  useEffect(() => setAttempt(leftBehind(id)), [id])

  function discard(): void {
    remember(id, 'unsent', null)
    setAttempt(undefined)
  }

  // The response was lost, and the answer got there all the same.
  const hasArrived = attempt?.itemId === id && isAnswerOf(item, attempt.answer)
  useEffect(() => {
    if (hasArrived) remember(id, 'unsent', null)
  }, [hasArrived, id])

  async function submit(answer: PageAnswer): Promise<PageAnswer> {
    if (sending.current) throw new Error(words.sending)
    sending.current = true
    remember(id, 'unsent', JSON.stringify(answer))
    try {
      if (item.state === 'closed') throw new Error(closedText(item, words))
      const answered = await sendAnswer(item, answer, { onFound })
      discard()
      onFound(answered)
      return answered.answer ?? answer
    } catch (failure) {
      setAttempt({ itemId: id, answer, failure })
      throw hasCode(failure, 'ALREADY_ANSWERED') ? new Error(words.closed) : failure
    } finally {
      sending.current = false
    }
  }

  if (attempt?.itemId !== id || hasArrived) return { submit }
  const { cause, again } = diagnose(item, attempt, words)
  // A failure shows through `attempt`.
  const resend = again && { label: again[0], run: () => void submit(again[1]).catch(() => {}) }
  return { submit, unsent: { answer: attempt.answer, cause, resend, discard } }
}
