// Where DSH has an `apiProxy`, we are one more of its clients: its own panel closes when we answer.
// Its stream also carries every chunk of every session, so we stay on it only while something is asked.

import { randomUUID } from 'node:crypto'
import { HiveError, messageOf } from '../../../../lib/contract/errors.ts'
import { QuestionAnswer } from '../../../../lib/contract/inbox.ts'
import type { Prompt } from '../../../core/agent-kind.ts'
import type { ApiProxy, Block, LogEvent, PromptFrame } from '../dsh.ts'
import type { Host } from '../host.ts'
import { resultOf, textOf } from '../messages.ts'
import type { Runtime } from '../runtime.ts'
import { type Answer, approvalPrompt, type CallsOf, decisionOf, outcomeOf, questionPrompt } from './shapes.ts'

/** Another plugin may ask a question with no sign in any log. A look at the stream finds it within this time. */
const LOOK_EVERY_MS = 1000
/** DSH goes through every live session for each look, so with more than this many the looks are further apart. */
const SESSIONS_PER_LOOK = 50

const ASKING_TOOLS: ReadonlySet<string> = new Set(['ask_user_question', 'exit_plan_mode'])

const announcesPrompt = (event: LogEvent): boolean =>
  event.type === 'approval/asked' ||
  ((event.type === 'tool/call' || event.type === 'tool/code-dispatch-start') && ASKING_TOOLS.has(event.data.name))

function answerIn(content: readonly Block[]): QuestionAnswer | undefined {
  try {
    return QuestionAnswer.safeParse(JSON.parse(textOf(content))).data
  } catch {
    // Tools other than `ask_user_question`, such as a plan's review, put the answer into words.
    return undefined
  }
}

export function joinPromptStream(runtime: Runtime, proxy: ApiProxy, callsOf: CallsOf): Host['answerPrompt'] {
  const open = new Map<string, { rpcId: string; prompt: Prompt; answer?: Answer }>()
  /** Open before the stream broke, and not heard of since. */
  let unconfirmed = new Set<string>()
  /** Set while we are on the stream. Aborting it leaves. */
  let joined: AbortController | undefined
  let lastBreak: string | undefined

  const opened = (rpcId: string, prompt: Prompt): void => {
    unconfirmed.delete(prompt.id)
    if (open.has(prompt.id)) return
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
    if (announcesPrompt(event)) join()
    if (open.size === 0 || (event.type !== 'tool/result' && event.type !== 'tool/code-dispatch')) return
    const { callId, content } =
      event.type === 'tool/result' ? resultOf(event) : { ...event.data, callId: event.data.subCallId }
    for (const entry of open.values()) {
      if (entry.prompt.sessionId === session.id && entry.prompt.callId === callId) entry.answer ??= answerIn(content)
    }
  })

  async function follow(signal: AbortSignal): Promise<void> {
    // A new stream begins with all that is still asked, so the rest was settled while we were not listening.
    unconfirmed = new Set(open.keys())
    const sweep = setImmediate(() => {
      lastBreak = undefined
      for (const id of unconfirmed) closed(id, null)
    })
    try {
      // The stream's queue has no bound: never wait for anything else here.
      for await (const { rpcId, payload } of proxy.events.mux({ rpcId: randomUUID(), payload: {} }, signal)) {
        if (!payload.type.startsWith('session/')) runtime.guard(() => take(rpcId, payload))
      }
    } finally {
      clearImmediate(sweep)
    }
  }

  function join(): void {
    if (joined) return
    joined = new AbortController()
    const { signal } = joined
    void follow(signal)
      .then(() => 'it ended', messageOf)
      .then(cause => {
        if (signal.aborted) return
        joined = undefined
        if (runtime.closing || cause === lastBreak) return
        lastBreak = cause
        const message = `DSH's stream of approvals and questions broke (${cause}). It is joined again each second.`
        runtime.report(new HiveError('HOST_ERROR', message))
      })
  }

  function leave(): void {
    joined?.abort()
    joined = undefined
  }

  function look(): void {
    join()
    setImmediate(() => open.size === 0 && leave())
  }

  let skipped = 0
  function lookIfDue(): void {
    const isIdle = !joined && open.size === 0 && lastBreak === undefined
    if (isIdle && ++skipped < runtime.agents.list().length / SESSIONS_PER_LOOK) return
    skipped = 0
    look()
  }

  look()
  const looking = setInterval(() => runtime.guard(lookIfDue), LOOK_EVERY_MS).unref()
  runtime.signal.addEventListener('abort', () => {
    clearInterval(looking)
    leave()
  })

  return async (id, answer) => {
    const entry = open.get(id)
    if (!entry) return false
    const { sessionId } = entry.prompt
    const value =
      'decision' in answer ? { sessionId, approvalId: id, outcome: outcomeOf(answer) } : { sessionId, answer }
    const receipt = await proxy.respond({ type: 'client-response', rpcId: entry.rpcId, result: { ok: true, value } })
    if (receipt.accepted) entry.answer = answer
    if (receipt.reason !== 'bad-response') return receipt.accepted
    throw new HiveError(
      'INVALID_ARGUMENT',
      'DSH refused that answer. Answer each question once, in order, with its own options; a single choice takes one option or free text.',
    )
  }
}
