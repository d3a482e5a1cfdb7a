import type { ToolCall } from './reply.ts'
import type { Dialect } from './stream.ts'

/** One request of a session to the model: everything that the session was shown. */
export interface ModelRequest {
  sessionId: string
  model: string
  /** `performance.now()` when the request had arrived in full. */
  at: number
  bytes: number
  system: string
  tools: ToolOffer[]
  /** The conversation, without the system prompt. */
  messages: Message[]
  /** The user-role messages since the model last spoke, without the host's own context notes. */
  inputs: string[]
  /** `inputs` as one text. It is empty where the request only carries tool results. */
  input: string
  /** The results of the model's last tool calls, in the order of the calls. */
  results: ToolResult[]
}

export interface ToolOffer {
  name: string
  description: string
  parameters: unknown
}

export interface Message {
  role: 'user' | 'assistant' | 'tool'
  text: string
  calls: ToolCall[]
}

export interface ToolResult {
  name: string
  text: string
  /** The text parsed as JSON, or undefined where it is not JSON. */
  // biome-ignore lint/suspicious/noExplicitAny: scripts read whichever fields their tool returns
  json: any
}

export interface WireMessage {
  role: 'system' | Message['role']
  content: string | { text?: string }[] | null
  tool_call_id?: string
  tool_calls?: { id: string; function: { name: string; arguments: string } }[]
}

/** A request in the chat-completions format, into which those of other APIs are turned. */
export interface WireRequest {
  model: string
  messages: WireMessage[]
  tools?: { function: ToolOffer }[]
}

/** Whether the message came from a person or a plugin, and is not one of the host's own context notes. */
export function isInput({ role, text }: Message): boolean {
  return role === 'user' && !/^(Current runtime context|<system-reminder>)/.test(text)
}

export function parseRequest(sessionId: string, body: Buffer, dialect: Dialect): ModelRequest {
  const at = performance.now()
  const wire = dialect.read(JSON.parse(body.toString()) as never)
  const lastSpoken = wire.messages.findLastIndex(message => message.role === 'assistant')
  const fresh = wire.messages.slice(lastSpoken + 1)
  const lastCalls = wire.messages[lastSpoken]?.tool_calls ?? []
  const inputs = fresh
    .flatMap(toMessage)
    .filter(isInput)
    .map(message => message.text)
  return {
    sessionId,
    model: wire.model,
    at,
    bytes: body.length,
    system: wire.messages
      .filter(message => message.role === 'system')
      .map(textOf)
      .join('\n'),
    tools: wire.tools?.map(tool => tool.function) ?? [],
    messages: wire.messages.flatMap(toMessage),
    inputs,
    input: inputs.join('\n\n'),
    results: fresh
      .filter(message => message.role === 'tool')
      .map(message => ({
        name: lastCalls.find(call => call.id === message.tool_call_id)?.function.name ?? '',
        text: textOf(message),
        json: parseJson(textOf(message)),
      })),
  }
}

function toMessage(message: WireMessage): Message[] {
  if (message.role === 'system') return []
  const calls = message.tool_calls?.map(call => ({
    name: call.function.name,
    args: parseJson(call.function.arguments),
  }))
  return [{ role: message.role, text: textOf(message), calls: calls ?? [] }]
}

function textOf({ content }: WireMessage): string {
  return Array.isArray(content) ? content.map(part => part.text ?? '').join('') : (content ?? '')
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    // Most of the host's tools answer in prose.
    return undefined
  }
}
