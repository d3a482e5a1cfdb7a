// The chat-completions API, which the host's DeepSeek adapter and opencode call.

import { randomUUID } from 'node:crypto'
import type { Usage } from './reply.ts'
import type { WireRequest } from './request.ts'
import { argumentsOf, type Dialect } from './stream.ts'

function chunk(delta: object, finishReason?: string, usage?: Usage): string {
  const data = {
    choices: [{ index: 0, delta, finish_reason: finishReason ?? null }],
    usage: usage && {
      prompt_tokens: usage.input + (usage.cached ?? 0),
      prompt_cache_hit_tokens: usage.cached ?? 0,
      prompt_tokens_details: { cached_tokens: usage.cached ?? 0 },
      completion_tokens: usage.output,
    },
  }
  return `data: ${JSON.stringify(data)}\n\n`
}

export const CHAT: Dialect<WireRequest> = {
  read: body => body,

  // Without this, opencode pauses for over a minute between its tries.
  failureHeaders: { 'retry-after-ms': '1' },

  opening: () => chunk({ role: 'assistant', content: '' }),

  content({ text, calls = [] }) {
    const toolCalls = calls.map((call, index) => ({
      index,
      id: `call_${randomUUID()}`,
      type: 'function',
      function: { name: call.name, arguments: argumentsOf(call) },
    }))
    return chunk({ content: text, tool_calls: calls.length ? toolCalls : undefined })
  },

  closing: ({ calls }, usage) => `${chunk({}, calls?.length ? 'tool_calls' : 'stop', usage)}data: [DONE]\n\n`,
}
