// The host's own approvals and questions, mirrored as items. The host decides which answer came first.

import { HiveError } from '../../../lib/contract/errors.ts'
import type { ApprovalAnswer, Question, QuestionAnswer } from '../../../lib/contract/inbox.ts'
import { clip, oneLine } from '../../../lib/contract/text.ts'
import { LIMITS } from '../../../lib/contract/vocabulary.ts'
import type { AgentEvent, Prompt } from '../../core/agent-kind.ts'
import type { Dispose } from '../../core/agent-messages.ts'
import { guarded } from '../../core/guarded.ts'
import type { ItemRow } from '../../ledger/inbox.ts'
import { alreadyClosed, approvalAnswer, questionAnswer } from './answers.ts'
import type { InboxNeeds } from './needs.ts'

const KEY_PREFIX = 'prompt:'
const LANE = 'inbox prompts'

export const promptIdOf = ({ key }: Pick<ItemRow, 'key'>): string => String(key).slice(KEY_PREFIX.length)

const titleOf = (text: string): string => clip(oneLine(text), LIMITS.titleChars)

export function watchPrompts({ agents, ledger, sessions, engine, report }: InboxNeeds): Dispose {
  /** Items from before a reload of the plugin, whose turns run on. The host asks them again under the same ids. */
  const inherited = new Set<string>()

  function takeOverOpenItems(): void {
    ledger.transaction(() => {
      for (const row of ledger.inbox.openOfKind('approval', 'question')) {
        if (agents.status(row.sessionId) === 'running') inherited.add(row.id)
        else ledger.inbox.close(row, 'lapsed', Date.now())
      }
    })
  }

  /** Withdraws a session's prompts from before a reload. They may have been answered in DSH while no plugin listened. */
  function withdrawInherited(sessionId: string): void {
    for (const id of inherited) {
      const row = ledger.inbox.get(id)
      if (row?.sessionId !== sessionId) continue
      if (row.closedAt === null) ledger.inbox.close(row, 'withdrawn', Date.now())
      inherited.delete(id)
    }
  }

  function raise(prompt: Prompt): void {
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
      // An answer that comes after the turn has ended starts another, which counts towards this chain.
      const chainId = ledger.turns.get(sessionId)?.chainId ?? null
      ledger.inbox.raise({ ...item, chainId, kind: 'question', title, detail: { questions, answerable } })
    }
  }

  function close({ id, answer }: Extract<AgentEvent, { type: 'prompt-closed' }>): void {
    const row = ledger.inbox.openByKey(KEY_PREFIX + id)
    if (row) ledger.inbox.close(row, answer ? 'answered' : 'withdrawn', Date.now(), answer)
  }

  /** A lane keeps the order, and writes once there is room if the disk is full. */
  function follow(event: AgentEvent): void {
    if (event.type === 'prompt-opened') engine.lanes.add(LANE, () => raise(event.prompt))
    else if (event.type === 'prompt-closed') engine.lanes.add(LANE, () => close(event))
    else if (event.type === 'turn-ended' && inherited.size > 0)
      engine.lanes.add(LANE, () => withdrawInherited(event.sessionId))
  }

  guarded(report, takeOverOpenItems)()
  return agents.onLocal(guarded(report, follow))
}

async function answerPrompt(
  { agents, ledger, engine }: InboxNeeds,
  row: ItemRow<'approval' | 'question'>,
  answer: ApprovalAnswer | QuestionAnswer,
): Promise<void> {
  if (!row.detail.answerable) {
    throw new HiveError('UNSUPPORTED', 'This version of DSH takes the answer only in its own page. Answer it there.')
  }
  if (!(await agents.answerPrompt(row.sessionId, promptIdOf(row), answer))) throw alreadyClosed('answered')
  const store = (): void => ledger.inbox.close(row, 'answered', Date.now(), answer)
  try {
    store()
  } catch (fault) {
    // The host has the answer, so the item must close once the disk has room.
    engine.lanes.add(LANE, store)
    throw fault
  }
}

const optionsOf = ({ detail, options }: Question): string =>
  [detail, ...options.map(({ label, description }) => `- ${label}${description ? `: ${description}` : ''}`)]
    .filter(Boolean)
    .join('\n') || 'Answer in your own words.'

export function registerPrompts(needs: InboxNeeds): void {
  needs.itemKinds.register('approval', {
    blocks: () => true,
    decisions: () => ['allow', 'deny'],
    describe: ({ excerpt, detail }) => [
      { heading: 'Last message', text: excerpt },
      { heading: detail.toolName, text: detail.arguments },
      { heading: 'Reason', text: detail.reason },
    ],
    answer: (row, given) => answerPrompt(needs, row, approvalAnswer(given)),
  })

  needs.itemKinds.register('question', {
    blocks: () => true,
    describe: ({ excerpt, detail }) => [
      { heading: 'Last message', text: excerpt },
      ...detail.questions.map(question => ({ heading: question.question, text: optionsOf(question) })),
    ],
    answer: (row, given) => answerPrompt(needs, row, questionAnswer(given, row.detail.questions)),
  })
}
