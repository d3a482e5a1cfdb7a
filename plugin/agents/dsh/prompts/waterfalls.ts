// From 0.1.2 DSH asks through a chain of listeners, with its own page at the end. We go first, pass the request on,
// and take whichever answer comes sooner.

import { randomUUID } from 'node:crypto'
import type { ApprovalAnswer, QuestionAnswer } from '../../../../lib/contract/inbox.ts'
import type { Prompt } from '../../../core/agent-kind.ts'
import type { Host } from '../host.ts'
import type { Runtime } from '../runtime.ts'
import {
  type Answer,
  approvalPrompt,
  type CallsOf,
  decisionOf,
  type Origin,
  outcomeOf,
  questionPrompt,
} from './shapes.ts'

type Asking<Result> = {
  request: { signal?: AbortSignal }
  next(): Promise<Result>
  toResult(answer: Answer): Result
  toAnswer(result: Result): Answer | null
}

export function joinPromptWaterfalls(runtime: Runtime, callsOf: CallsOf): Host['answerPrompt'] {
  const takers = new Map<string, (answer: Answer) => void>()

  async function race<Result>(prompt: Prompt, asking: Asking<Result>): Promise<Result> {
    const { request } = asking
    const { signal } = request
    // DSH's own panel closes only when the request's signal aborts, so it gets one that we can abort too.
    const panel = new AbortController()
    const swapped = Reflect.set(request, 'signal', AbortSignal.any(signal ? [signal, panel.signal] : [panel.signal]))
    const answerable = prompt.answerable && swapped
    const ours = Promise.withResolvers<Result>()
    let answer: Answer | null = null
    // DSH drops a cancelled request at once, and so would drop our answer to it.
    const lapse = (): void => {
      takers.delete(prompt.id)
    }
    signal?.addEventListener('abort', lapse)
    if (answerable) {
      takers.set(prompt.id, given => {
        ours.resolve(asking.toResult(given))
        panel.abort()
      })
    }
    runtime.tell({ type: 'prompt-opened', prompt: { ...prompt, answerable } })
    try {
      const result = await Promise.race([ours.promise, asking.next()])
      answer = asking.toAnswer(result)
      return result
    } finally {
      lapse()
      signal?.removeEventListener('abort', lapse)
      Reflect.set(request, 'signal', signal)
      runtime.tell({ type: 'prompt-closed', id: prompt.id, answer })
    }
  }

  const origin = (sessionId: string): Origin => ({ id: randomUUID(), sessionId, answerable: true })

  runtime.intercept('approval/request', (request, next) => {
    const prompt = approvalPrompt(origin(request.agent.id), request, callsOf)
    // Nobody should allow a call whose arguments they cannot see. DSH's own page has them.
    const blind = prompt.kind === 'approval' && prompt.callId !== null && prompt.arguments === null
    const toResult = (answer: Answer): string => outcomeOf(answer as ApprovalAnswer)
    return race({ ...prompt, answerable: !blind }, { request, next, toResult, toAnswer: decisionOf })
  })
  runtime.intercept('user-questions/request', (request, next) => {
    if (!request.agent) return next()
    const prompt = questionPrompt(origin(request.agent.id), request.questions, callsOf)
    return race(prompt, { request, next, toResult: answer => answer as QuestionAnswer, toAnswer: answer => answer })
  })

  return async (id, answer) => {
    const take = takers.get(id)
    takers.delete(id)
    take?.(answer)
    return take !== undefined
  }
}
