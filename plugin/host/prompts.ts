// The approvals and questions that DSH puts to a person.

import { randomUUID } from 'node:crypto'
import { HiveError } from '../../lib/contract/errors.ts'
import { type ApprovalAnswer, type Question, QuestionAnswer } from '../../lib/contract/inbox.ts'
import type { ApiProxy, AskedApproval, AskedQuestion, Block, PromptFrame } from './dsh.ts'
import type { Activity, ActivityOf } from './events.ts'
import type { Host, HostPrompt } from './host.ts'
import { resultOf, textOf } from './messages.ts'
import type { Runtime } from './runtime.ts'

type Answer = ApprovalAnswer | QuestionAnswer
type Origin = Pick<HostPrompt, 'id' | 'sessionId' | 'answerable'>
type CallsOf = (sessionId: string) => Activity['calls']

function approvalPrompt(origin: Origin, { toolName, callId, reason }: AskedApproval, callsOf: CallsOf): HostPrompt {
  const given = callsOf(origin.sessionId).get(callId ?? '')?.arguments
  const written = typeof given === 'string' ? given : (JSON.stringify(given) ?? null)
  return { ...origin, kind: 'approval', callId: callId ?? null, toolName, arguments: written, reason: reason ?? null }
}

const toQuestion = ({ id, question, header, detail, options = [], multiSelect = false }: AskedQuestion): Question => ({
  id,
  question,
  ...(header !== undefined && { header }),
  ...(detail !== undefined && { detail }),
  options,
  multiSelect,
})

/** DSH does not say which call asks. A call that asks runs alone, so it is the latest. */
function questionPrompt(origin: Origin, questions: AskedQuestion[], callsOf: CallsOf): HostPrompt {
  const callId = [...callsOf(origin.sessionId).keys()].at(-1) ?? null
  return { ...origin, kind: 'question', callId, questions: questions.map(toQuestion) }
}

function decisionOf(outcome: string): ApprovalAnswer | null {
  if (outcome === 'rejected') return { decision: 'deny' }
  return outcome.startsWith('allowed') ? { decision: 'allow' } : null
}

function answerIn(content: readonly Block[]): QuestionAnswer | undefined {
  try {
    return QuestionAnswer.safeParse(JSON.parse(textOf(content))).data
  } catch {
    // Tools other than `ask_user_question`, such as a plan's review, put the answer into words.
    return undefined
  }
}

/** Where DSH has an `apiProxy`, we are one more of its clients: its own panel closes when we answer. */
function joinPrompts(runtime: Runtime, proxy: ApiProxy, callsOf: CallsOf): Host['answerPrompt'] {
  const open = new Map<string, { rpcId: string; prompt: HostPrompt; answer?: Answer }>()

  const opened = (rpcId: string, prompt: HostPrompt): void => {
    open.set(prompt.id, { rpcId, prompt })
    runtime.tell({ type: 'prompt-opened', prompt })
  }
  const closed = (id: string, answer: Answer | null): void => {
    if (open.delete(id)) runtime.tell({ type: 'prompt-closed', id, answer })
  }

  function take(rpcId: string, frame: PromptFrame): void {
    switch (frame.type) {
      case 'approval/requested':
        opened(
          rpcId,
          approvalPrompt({ id: frame.approvalId, sessionId: frame.sessionId, answerable: true }, frame, callsOf),
        )
        break
      case 'question/requested':
        opened(
          rpcId,
          questionPrompt({ id: rpcId, sessionId: frame.sessionId, answerable: true }, frame.questions, callsOf),
        )
        break
      case 'approval/resolved':
        closed(frame.approvalId, decisionOf(frame.outcome))
        break
      case 'question/resolved': {
        const id = frame.questionRpcId
        // An answer given in DSH shows only in the tool's result, which follows at once.
        if (frame.outcome === 'answered') setImmediate(() => closed(id, open.get(id)?.answer ?? { answers: [] }))
        else closed(id, null)
        break
      }
      default:
    }
  }

  runtime.onLog((session, event) => {
    if (open.size === 0 || (event.type !== 'tool/result' && event.type !== 'tool/code-dispatch')) return
    const { callId, content } =
      event.type === 'tool/result' ? resultOf(event) : { ...event.data, callId: event.data.subCallId }
    for (const entry of open.values()) {
      if (entry.prompt.sessionId === session.id && entry.prompt.callId === callId) entry.answer ??= answerIn(content)
    }
  })

  async function follow(): Promise<void> {
    // The stream also carries every log event, through a queue with no bound: never wait for anything else here.
    for await (const { rpcId, payload } of proxy.events.mux({ rpcId: randomUUID(), payload: {} }, runtime.signal)) {
      if (!payload.type.startsWith('session/')) runtime.guard(() => take(rpcId, payload))
    }
  }
  follow().catch(runtime.report)

  return async (id, answer) => {
    const entry = open.get(id)
    if (!entry) return false
    const { sessionId } = entry.prompt
    const value =
      'decision' in answer
        ? { sessionId, approvalId: id, outcome: answer.decision === 'allow' ? 'allowed-once' : 'rejected' }
        : { sessionId, answer }
    const receipt = await proxy.respond({ type: 'client-response', rpcId: entry.rpcId, result: { ok: true, value } })
    if (receipt.accepted) entry.answer = answer
    if (receipt.reason !== 'bad-response') return receipt.accepted
    throw new HiveError(
      'INVALID_ARGUMENT',
      'DSH refused that answer. Answer each question once, in order, with its own options; a single choice takes one option or free text.',
    )
  }
}

/** Later versions ask through waterfalls. We only watch them: answering there would leave DSH's own panel open. */
function watchPrompts(runtime: Runtime, callsOf: CallsOf): Host['answerPrompt'] {
  async function during<Result>(
    prompt: HostPrompt,
    ask: () => Promise<Result>,
    answerOf: (result: Result) => Answer | null,
  ): Promise<Result> {
    let answer: Answer | null = null
    runtime.tell({ type: 'prompt-opened', prompt })
    try {
      const result = await ask()
      answer = answerOf(result)
      return result
    } finally {
      runtime.tell({ type: 'prompt-closed', id: prompt.id, answer })
    }
  }
  const origin = (sessionId: string): Origin => ({ id: randomUUID(), sessionId, answerable: false })

  runtime.intercept('approval/request', (request, next) =>
    during(approvalPrompt(origin(request.agent.id), request, callsOf), next, decisionOf),
  )
  runtime.intercept('user-questions/request', ({ agent, questions }, next) =>
    agent ? during(questionPrompt(origin(agent.id), questions, callsOf), next, answer => answer) : next(),
  )

  return async () => {
    throw new HiveError(
      'UNSUPPORTED',
      'This DSH takes the answer only in its own page. Jump to the session and answer there.',
    )
  }
}

export function createPrompts(runtime: Runtime, activityOf: ActivityOf): Host['answerPrompt'] {
  const callsOf: CallsOf = id => {
    const session = runtime.agents.get(id)?.session
    return session ? activityOf(session).calls : new Map()
  }
  const proxy = runtime.service('apiProxy')
  return proxy ? joinPrompts(runtime, proxy, callsOf) : watchPrompts(runtime, callsOf)
}
