// Turns an agent's updates into the transcript and the facts of its tool calls.

import type { SessionUpdate, ToolCallUpdate } from '@agentclientprotocol/sdk'
import { z } from 'zod'
import { clip } from '../../../lib/contract/text.ts'
import type { EntryBody, SessionLog } from './log.ts'

export const SPEECH_CHARS = 20_000
const DETAIL_CHARS = 2000
const NAME_CHARS = 80
/** Well above what a reply may hold. An agent that streams without end must not fill the host's memory. */
const MESSAGE_CHARS = 4_000_000
const REDRAW_MS = 250

/** Codex gives a command's output only here. */
const TerminalOutput = z.object({ terminal_output_delta: z.object({ data: z.string() }) })

export type Call = { name: string; input: string; output: string; rewrite?(body: EntryBody): void }

type Message = { id: string | undefined; text: string; rewrite?(body: EntryBody): void; timer?: NodeJS.Timeout }

const isEmpty = (input: unknown): boolean => input == null || JSON.stringify(input) === '{}'

/** Updates give only the fields that changed. */
export function describeCall(update: ToolCallUpdate, before?: Call): Call {
  const { name, title, rawInput, rawOutput, content, _meta } = update
  const texts = (content ?? []).flatMap(part =>
    part.type === 'content' && part.content.type === 'text' ? part.content.text : [],
  )
  const streamed = (before?.output ?? '') + (TerminalOutput.safeParse(_meta).data?.terminal_output_delta.data ?? '')
  const output = typeof rawOutput === 'string' ? rawOutput : texts.join('\n') || streamed || JSON.stringify(rawOutput)
  return {
    name: before?.name ?? clip(name ?? title ?? 'tool', NAME_CHARS),
    input: isEmpty(rawInput) ? (before?.input ?? '') : JSON.stringify(rawInput),
    output: clip(output ?? '', DETAIL_CHARS),
    rewrite: before?.rewrite,
  }
}

export class Updates {
  /** The tool calls under way. */
  readonly calls = new Map<string, Call>()
  /** The last text that the agent wrote. */
  lastText = ''
  /** Whether the model has done anything since `beginPrompt`. */
  acted = false
  readonly #log: SessionLog
  readonly #finished = new Set<string>()
  readonly #betweenSteps: () => void
  #message: Message | undefined

  /** `betweenSteps` is called as the last of a step's tool calls ends. */
  constructor(log: SessionLog, betweenSteps: () => void) {
    this.#log = log
    this.#betweenSteps = betweenSteps
  }

  /** Whether tool calls were the last that it did, and all have ended. */
  get isBetweenSteps(): boolean {
    return this.#finished.size > 0 && this.calls.size === 0 && !this.#message
  }

  beginPrompt(): void {
    this.acted = false
    this.#finished.clear()
  }

  take(update: SessionUpdate): void {
    if (update.sessionUpdate === 'agent_message_chunk' && update.content.type === 'text') {
      this.#say(update.messageId ?? undefined, update.content.text)
    } else if (update.sessionUpdate === 'tool_call' || update.sessionUpdate === 'tool_call_update') this.#call(update)
  }

  /** Gives the text with which the prompt ended. It is empty where a tool call came last. */
  endPrompt(): string {
    for (const callId of this.calls.keys()) this.#log.add({ type: 'tool-finished', callId, delivered: false })
    this.calls.clear()
    return this.#endMessage()
  }

  #say(id: string | undefined, text: string): void {
    if (this.#message && this.#message.id !== id) this.#endMessage()
    const message = this.#message ?? { id, text: '' }
    this.#message = message
    this.acted = true
    if (message.text.length < MESSAGE_CHARS) message.text += text
    if (message.text.trim()) this.lastText = message.text
    if (message.rewrite) message.timer ??= setTimeout(() => this.#draw(message), REDRAW_MS)
    else this.#draw(message)
  }

  #draw(message: Message): void {
    clearTimeout(message.timer)
    message.timer = undefined
    const body = { kind: 'assistant', text: clip(message.text, SPEECH_CHARS) } as const
    if (message.rewrite) message.rewrite(body)
    else if (body.text.trim()) message.rewrite = this.#log.show(body)
  }

  #endMessage(): string {
    const message = this.#message
    this.#message = undefined
    if (message?.timer) this.#draw(message)
    return message?.text.trim() ?? ''
  }

  #call(update: ToolCallUpdate): void {
    const { toolCallId: callId, status } = update
    if (this.#finished.has(callId)) return
    const before = this.calls.get(callId)
    const call = describeCall(update, before)
    const over = status === 'completed' || status === 'failed'
    this.calls.set(callId, call)
    this.acted = true

    const tool = { name: call.name, result: over ? call.output : null, failed: status === 'failed' }
    const body = { kind: 'tool', text: clip(call.input, DETAIL_CHARS), tool } as const
    if (!before) {
      this.#endMessage()
      call.rewrite = this.#log.show(body)
      this.#log.add({ type: 'tool-started', callId, name: call.name })
    } else if (over || call.input !== before.input) call.rewrite?.(body)
    if (!over) return
    this.calls.delete(callId)
    this.#finished.add(callId)
    this.#log.add({ type: 'tool-finished', callId, delivered: true })
    if (this.calls.size === 0) this.#betweenSteps()
  }
}
