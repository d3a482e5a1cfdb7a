// The host's own approvals and questions, mirrored as items. The host decides which answer came first.

import { HiveError } from '../../lib/contract/errors.ts'
import { clip, oneLine } from '../../lib/contract/text.ts'
import { LIMITS } from '../../lib/contract/vocabulary.ts'
import type { Dispose, HostEvent, HostPrompt } from '../host/host.ts'
import type { ItemRow } from '../ledger/inbox.ts'
import { alreadyClosed, approvalAnswer, questionAnswer } from './answers.ts'
import { guarded } from './guarded.ts'
import type { InboxNeeds } from './index.ts'

const KEY_PREFIX = 'prompt:'

const titleOf = (text: string): string => clip(oneLine(text), LIMITS.titleChars)

export function watchPrompts({ host, ledger, sessions, report }: InboxNeeds): Dispose {
  function lapseAll(): void {
    ledger.transaction(() => {
      for (const row of ledger.inbox.openOfKind('approval', 'question')) ledger.inbox.close(row, 'lapsed', Date.now())
    })
  }

  function raise(prompt: HostPrompt): void {
    const { sessionId, callId, answerable } = prompt
    const key = KEY_PREFIX + prompt.id
    if (ledger.inbox.openByKey(key)) return
    const item = { key, sessionId, callId, excerpt: sessions.lastMessage(sessionId), createdAt: Date.now() }
    if (prompt.kind === 'approval') {
      const { toolName, reason } = prompt
      const detail = { toolName, arguments: prompt.arguments, reason, answerable }
      ledger.inbox.raise({
        ...item,
        kind: 'approval',
        title: titleOf(reason ? `${toolName}: ${reason}` : toolName),
        detail,
      })
    } else {
      const { questions } = prompt
      const title = titleOf(questions[0]?.question ?? 'A question')
      ledger.inbox.raise({ ...item, kind: 'question', title, detail: { questions, answerable } })
    }
  }

  function follow(event: HostEvent): void {
    if (event.type === 'prompt-opened') raise(event.prompt)
    if (event.type !== 'prompt-closed') return
    const row = ledger.inbox.openByKey(KEY_PREFIX + event.id)
    if (row) ledger.inbox.close(row, event.answer ? 'answered' : 'withdrawn', Date.now(), event.answer)
  }

  guarded(report, lapseAll)()
  return host.on(guarded(report, follow))
}

export async function answerPrompt(
  { host, ledger }: Pick<InboxNeeds, 'host' | 'ledger'>,
  row: ItemRow<'approval' | 'question'>,
  given: unknown,
): Promise<void> {
  const answer = row.kind === 'approval' ? approvalAnswer(given) : questionAnswer(given, row.detail.questions)
  if (!row.detail.answerable) {
    throw new HiveError('UNSUPPORTED', 'This version of DSH takes the answer only in its own page. Answer it there.')
  }
  if (!(await host.answerPrompt(String(row.key).slice(KEY_PREFIX.length), answer))) throw alreadyClosed('answered')
  ledger.inbox.close(row, 'answered', Date.now(), answer)
}
