import { useQueryClient } from '@tanstack/react-query'
import { useEffect, useRef, useState } from 'react'
import { useTranslations } from 'use-intl'
import { recheckHealth } from '@/lib/live/cache.ts'
import { hasCode } from '@/lib/live/client.ts'
import { type Attempt, contentOf, nextAttempt } from '@/lib/view/send-attempt.ts'
import { toast } from './toast.ts'
import { readStored, type Update, useDraft, writeStored } from './use-stored.ts'

/** Pass it on as the options of the API call. The host does the work once, however often it gets that key. */
export type Once = { idempotencyKey: string }

type SendSpec<Draft, Result, Choice> = {
  /** Names the draft and the key in the browser's storage, such as `session:<id>`. */
  name: string
  /** The draft before anything is typed. An object must be a constant. A plain button gives null. */
  blank: Draft
  /** `choice` is what was passed to `submit`, such as the row that was clicked. */
  send(draft: Draft, once: Once, choice: Choice): Promise<Result>
  onSent?(result: Result): void
  /** For a button that has no room to show `error`. */
  onError?(error: unknown): void
  /** What stays of a draft that was edited while it was on its way. All of it, unless given. */
  unsent?(draft: Draft, sent: Draft): Draft
  /** The form closes or navigates once it has sent, so it stays busy and a late second click does nothing. */
  leaves?: boolean
  /** True once live data shows that the host has this draft. A send that seemed to fail then counts as done. */
  hasArrived?(draft: Draft): boolean
}

export type Sending<Draft, Choice = void> = {
  draft: Draft
  setDraft: Update<Draft>
  submit(choice: Choice): void
  busy: boolean
  /** Why the last send failed. The draft is still there. */
  error: unknown
}

/**
 * The one way in which a box or a button creates something. The draft and the idempotency key survive a reload,
 * so trying again after a lost response creates nothing twice. A submit while another is under way is ignored.
 */
export function useSend<Draft, Result, Choice = void>(spec: SendSpec<Draft, Result, Choice>): Sending<Draft, Choice> {
  const { name, blank, send, onSent, onError, unsent = edited => edited, leaves = false } = spec
  const t = useTranslations('ui')
  const client = useQueryClient()
  const [draft, setDraft] = useDraft(name, blank)
  const [{ busy = false, error }, setOutcome] = useState<{ busy?: boolean; error?: unknown }>({})
  // Two clicks can come before the page is drawn again, so `busy` alone would let both through.
  const underWay = useRef(false)
  const slot = `attempt:${name}`

  function settle(outcome: { busy?: boolean; error?: unknown }): void {
    underWay.current = outcome.busy ?? false
    setOutcome(outcome)
  }

  function forgetSent(): void {
    setDraft(current => (JSON.stringify(current) === JSON.stringify(draft) ? blank : unsent(current, draft)))
    writeStored(slot, null)
  }

  function succeed(result: Result): void {
    forgetSent()
    settle({ busy: leaves })
    onSent?.(result)
  }

  function fail(refusal: unknown): void {
    settle({ error: refusal })
    recheckHealth(client)
    onError?.(refusal)
  }

  function attempt(choice: Choice): void {
    const next = nextAttempt(readStored<Attempt>(slot), contentOf({ draft, choice }))
    writeStored(slot, next)
    send(draft, { idempotencyKey: next.key }, choice).then(succeed, refusal => {
      if (!hasCode(refusal, 'IDEMPOTENCY_CONFLICT')) return fail(refusal)
      if (next.content === null) {
        // An earlier version arrived unseen. This one differs, and so is work of its own.
        toast.success(t('earlierArrived'))
        writeStored(slot, null)
        return attempt(choice)
      }
      // The host took this very draft, with other details around it, such as Steer while a turn ran.
      forgetSent()
      settle({})
      toast.success(t('sentBefore'))
    })
  }

  function submit(choice: Choice): void {
    if (underWay.current) return
    settle({ busy: true })
    attempt(choice)
  }

  useEffect(() => {
    if (!error || !spec.hasArrived?.(draft)) return
    forgetSent()
    settle({})
  })

  return { draft, setDraft, submit, busy, error }
}
