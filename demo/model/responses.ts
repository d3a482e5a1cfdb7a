// OpenAI's Responses API, which Codex calls.

import { randomUUID } from 'node:crypto'
import type { ToolCall } from './reply.ts'
import type { ToolOffer, WireMessage } from './request.ts'
import { argumentsOf, type Dialect, namedEvent } from './stream.ts'

type Item =
  | { type: 'message'; role: 'developer' | WireMessage['role']; content: WireMessage['content'] }
  | { type: 'function_call'; call_id: string; name: string; namespace?: string; arguments: string }
  | { type: 'function_call_output'; call_id: string; output: WireMessage['content'] }

interface ResponsesRequest {
  model: string
  instructions?: string
  input: Item[]
  /** A tool with `tools` is a namespace. Scripts name its tools `<namespace>.<tool>`. */
  tools?: (ToolOffer & { tools?: ToolOffer[] })[]
}

function toMessages(items: Item[]): WireMessage[] {
  const messages: WireMessage[] = []
  for (const item of items) {
    if (item.type === 'message') {
      messages.push({ role: item.role === 'developer' ? 'system' : item.role, content: item.content })
    } else if (item.type === 'function_call_output') {
      messages.push({ role: 'tool', tool_call_id: item.call_id, content: item.output })
    } else if (item.type === 'function_call') {
      if (messages.at(-1)?.role !== 'assistant') messages.push({ role: 'assistant', content: null })
      const step = messages.at(-1) as WireMessage
      const name = item.namespace ? `${item.namespace}.${item.name}` : item.name
      step.tool_calls = [
        ...(step.tool_calls ?? []),
        { id: item.call_id, function: { name, arguments: item.arguments } },
      ]
    }
  }
  return messages
}

function said(text: string): string {
  const message = { type: 'message', id: `msg_${randomUUID()}`, role: 'assistant' }
  return (
    namedEvent('response.output_item.added', { item: { ...message, content: [] } }) +
    namedEvent('response.output_text.delta', { item_id: message.id, delta: text }) +
    namedEvent('response.output_item.done', { item: { ...message, content: [{ type: 'output_text', text }] } })
  )
}

function called(call: ToolCall): string {
  const [name, namespace] = call.name.split('.').reverse()
  const item = { type: 'function_call', call_id: `call_${randomUUID()}`, name, namespace, arguments: argumentsOf(call) }
  return namedEvent('response.output_item.done', { item })
}

export const RESPONSES: Dialect<ResponsesRequest> = {
  read: ({ model, instructions = '', input, tools = [] }) => ({
    model,
    messages: [{ role: 'system', content: instructions }, ...toMessages(input)],
    tools: tools
      .flatMap(tool => tool.tools?.map(inner => ({ ...inner, name: `${tool.name}.${inner.name}` })) ?? tool)
      .map(tool => ({ function: tool })),
  }),

  opening: () => namedEvent('response.created', { response: {} }),

  content: ({ text, calls = [] }) => (text ? said(text) : '') + calls.map(called).join(''),

  closing: (_reply, { input, output, cached = 0 }) =>
    namedEvent('response.completed', {
      response: {
        id: `resp_${randomUUID()}`,
        usage: {
          input_tokens: input + cached,
          input_tokens_details: { cached_tokens: cached },
          output_tokens: output,
          total_tokens: input + cached + output,
        },
      },
    }),
}
