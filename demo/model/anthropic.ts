// Anthropic's Messages API, which Claude Code calls.

import { randomUUID } from 'node:crypto'
import type { WireMessage } from './request.ts'
import { argumentsOf, type Dialect, namedEvent } from './stream.ts'

type Block =
  | { type: 'text'; text: string }
  | { type: 'tool_use'; id: string; name: string; input: unknown }
  | { type: 'tool_result'; tool_use_id: string; content: WireMessage['content'] }

interface MessagesRequest {
  model: string
  system?: WireMessage['content']
  messages: { role: WireMessage['role']; content: string | Block[] }[]
  tools?: { name: string; description: string; input_schema: unknown }[]
}

function toMessages({ role, content }: MessagesRequest['messages'][number]): WireMessage[] {
  const blocks: Block[] = typeof content === 'string' ? [{ type: 'text', text: content }] : content
  if (role === 'assistant') {
    const calls = blocks
      .filter(block => block.type === 'tool_use')
      .map(({ id, name, input }) => ({ id, function: { name, arguments: JSON.stringify(input) } }))
    return [{ role, content: blocks.filter(block => block.type === 'text'), tool_calls: calls }]
  }
  return blocks.flatMap((block): WireMessage[] => {
    if (block.type === 'tool_result') return [{ role: 'tool', tool_call_id: block.tool_use_id, content: block.content }]
    return block.type === 'text' ? [{ role, content: block.text }] : []
  })
}

const block = (index: number, start: object, delta: object): string =>
  namedEvent('content_block_start', { index, content_block: start }) +
  namedEvent('content_block_delta', { index, delta }) +
  namedEvent('content_block_stop', { index })

export const ANTHROPIC: Dialect<MessagesRequest> = {
  read: ({ model, system = null, messages, tools = [] }) => ({
    model,
    messages: [{ role: 'system', content: system }, ...messages.flatMap(toMessages)],
    tools: tools.map(({ name, description, input_schema }) => ({
      function: { name, description, parameters: input_schema },
    })),
  }),

  opening: model =>
    namedEvent('message_start', {
      message: {
        id: `msg_${randomUUID()}`,
        type: 'message',
        role: 'assistant',
        model,
        content: [],
        usage: { input_tokens: 0, output_tokens: 0 },
      },
    }),

  content({ text, calls = [] }) {
    const said = text ? [block(0, { type: 'text', text: '' }, { type: 'text_delta', text })] : []
    const called = calls.map((call, index) =>
      block(
        said.length + index,
        { type: 'tool_use', id: `toolu_${randomUUID()}`, name: call.name, input: {} },
        { type: 'input_json_delta', partial_json: argumentsOf(call) },
      ),
    )
    return [...said, ...called].join('')
  },

  closing: ({ calls = [] }, { input, output, cached = 0 }) =>
    namedEvent('message_delta', {
      delta: { stop_reason: calls.length > 0 ? 'tool_use' : 'end_turn' },
      usage: { input_tokens: input, cache_read_input_tokens: cached, output_tokens: output },
    }) + namedEvent('message_stop', {}),
}
