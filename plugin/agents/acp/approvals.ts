// An agent's requests for permission, as prompts that a person answers in the inbox.

import type { RequestPermissionRequest, RequestPermissionResponse } from '@agentclientprotocol/sdk'
import { clip } from '../../../lib/contract/text.ts'
import type { PromptAnswer } from '../../core/agent-kind.ts'
import { newId } from '../../ledger/ids.ts'
import type { SessionLog } from './log.ts'
import { type Call, describeCall } from './updates.ts'

const ARGUMENT_CHARS = 20_000
const REASON_CHARS = 2000

export class Approvals {
  /** Whether a request was refused since this was last reset. */
  refused = false
  readonly #log: SessionLog
  readonly #open = new Map<string, (answer: PromptAnswer | null) => void>()

  constructor(log: SessionLog) {
    this.#log = log
  }

  get isWaiting(): boolean {
    return this.#open.size > 0
  }

  /** `known` is what earlier updates said of the call. */
  async ask(
    { toolCall, options }: RequestPermissionRequest,
    known: Call | undefined,
    withdrawn: AbortSignal,
  ): Promise<RequestPermissionResponse> {
    const id = newId('permission')
    const { promise, resolve } = Promise.withResolvers<PromptAnswer | null>()
    this.#open.set(id, resolve)
    withdrawn.addEventListener('abort', () => this.answer(id, null))
    const { name: toolName, input } = describeCall(toolCall, known)
    const reason = toolCall.title && toolCall.title !== toolName ? clip(toolCall.title, REASON_CHARS) : null
    const about = { id, sessionId: this.#log.row.id, callId: toolCall.toolCallId, answerable: true }
    const asked = { kind: 'approval', toolName, arguments: clip(input, ARGUMENT_CHARS) || null, reason } as const
    this.#log.tell({ type: 'prompt-opened', prompt: { ...about, ...asked } })

    const answer = await promise
    if (!answer) return { outcome: { outcome: 'cancelled' } }
    const allowed = 'decision' in answer && answer.decision === 'allow'
    this.refused ||= !allowed
    // Agents name their options as they like. Allowing for always is the last resort, where nothing else allows.
    const kinds = allowed ? ['allow_once', 'allow_always'] : ['reject_once', 'reject_always']
    const [option] = kinds.flatMap(kind => options.filter(each => each.kind === kind))
    return { outcome: option ? { outcome: 'selected', optionId: option.optionId } : { outcome: 'cancelled' } }
  }

  /** False where that prompt is not open here. */
  answer(id: string, answer: PromptAnswer | null): boolean {
    const resolve = this.#open.get(id)
    if (!resolve) return false
    this.#open.delete(id)
    this.#log.tell({ type: 'prompt-closed', id, answer })
    resolve(answer)
    return true
  }

  withdrawAll(): void {
    for (const id of this.#open.keys()) this.answer(id, null)
  }
}
