// Results and attention items: news of a session, which a person dismisses or answers with a new task for it.

import type { TextAnswer } from '../../../lib/contract/inbox.ts'
import type { ItemRow } from '../../ledger/inbox.ts'
import { resultView } from '../history/views.ts'
import { textAnswer } from './answers.ts'
import type { InboxNeeds } from './needs.ts'

type Update = ItemRow<'result' | 'attention'>

export function registerUpdates({ ledger, relays, engine, itemKinds }: InboxNeeds): void {
  /** Kept mail never outlasts the attention item that offers it. */
  function settleKeptMail({ kind, sessionId }: Update, deliver: boolean): void {
    // The mail may have been cancelled meanwhile.
    const [kept] = kind === 'attention' ? ledger.mail.inState(sessionId, 'kept') : []
    if (kept && deliver) relays.redeliver(kept.id)
    else if (kept) relays.dropKept(sessionId)
  }

  async function reply(row: Update, answer: TextAnswer, idempotencyKey?: string): Promise<void> {
    const isRepeat = row.closedAt !== null
    // Sent first: if it is refused, the item stays open.
    if (answer.text) await relays.launch({ to: [row.sessionId], text: answer.text }, { idempotencyKey })
    if (isRepeat) return
    ledger.transaction(() => {
      settleKeptMail(row, answer.retry || answer.text !== undefined)
      ledger.inbox.close(row, 'answered', Date.now(), answer)
    })
  }

  function dismiss(row: Update): void {
    ledger.inbox.close(row, 'dismissed', Date.now())
    settleKeptMail(row, false)
  }

  const hasTaken = (idempotencyKey: string): boolean =>
    ledger.idempotencyKeys.find('relays', idempotencyKey) !== undefined

  itemKinds.register('result', {
    show: ({ detail, relayId }) => ({
      detail: { ...detail, result: resultView(engine.snapshot(), ledger.relays.get(relayId ?? '')) },
    }),
    subject: ({ result: _result, ...outcome }) => outcome,
    describe: ({ excerpt, detail: { error } }) => [
      { heading: 'Reply', text: excerpt },
      ...(error ? [{ heading: error.code, text: error.message }] : []),
    ],
    answer: (row, given, key) => reply(row, textAnswer(given, false), key),
    hasTaken,
    dismiss,
  })

  itemKinds.register('attention', {
    // Retry is offered only while there is mail to deliver.
    show({ detail, sessionId, closedAt }) {
      const isGone = detail.retryMailId && closedAt === null && ledger.mail.inState(sessionId, 'kept').length === 0
      return { detail: isGone ? { ...detail, retryMailId: undefined } : detail }
    },
    blocks: ({ detail }) => detail.reason === 'silent' || detail.retryMailId !== undefined,
    describe: ({ excerpt, detail }) => [
      { heading: 'Last message', text: excerpt },
      { heading: 'Cause', text: detail.cause },
    ],
    answer: (row, given, key) => reply(row, textAnswer(given, row.detail.retryMailId !== undefined), key),
    hasTaken,
    dismiss,
    // Its kept mail went with the dismissal.
    restore: ({ detail }) => ({ detail: { ...detail, retryMailId: undefined } }),
  })
}
