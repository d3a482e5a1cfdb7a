import { randomUUID } from 'node:crypto'
import type { ServerResponse } from 'node:http'
import type { ReplySpec, Usage } from './reply.ts'

const BYTES_PER_TOKEN = 4

/** Writes a reply in the chat-completions stream format that the host's DeepSeek adapter reads. */
export async function writeReply(response: ServerResponse, reply: ReplySpec, inputBytes: number): Promise<void> {
  if (reply.failure) {
    await reply.pause?.()
    response.writeHead(reply.failure.status, { 'content-type': 'application/json' })
    response.end(JSON.stringify({ error: { message: reply.failure.message } }))
    return
  }
  response.writeHead(200, { 'content-type': 'text/event-stream' })
  response.write(chunk({ role: 'assistant', content: '' }))
  await reply.pause?.()
  if (reply.broken) {
    response.write(chunk({ content: reply.text }), () => response.destroy())
    return
  }
  const calls = (reply.calls ?? []).map(({ name, args }, index) => ({
    index,
    id: `call_${randomUUID()}`,
    type: 'function',
    function: { name, arguments: typeof args === 'string' ? args : JSON.stringify(args) },
  }))
  const body = chunk({ content: reply.text, tool_calls: calls.length ? calls : undefined })
  const usage = reply.usage ?? { input: tokens(inputBytes), output: tokens(body.length) }
  response.end(`${body}${chunk({}, calls.length ? 'tool_calls' : 'stop', usage)}data: [DONE]\n\n`)
}

function tokens(bytes: number): number {
  return Math.ceil(bytes / BYTES_PER_TOKEN)
}

function chunk(delta: object, finishReason?: string, usage?: Usage): string {
  const data = {
    choices: [{ index: 0, delta, finish_reason: finishReason ?? null }],
    usage: usage && {
      prompt_tokens: usage.input + (usage.cached ?? 0),
      prompt_cache_hit_tokens: usage.cached ?? 0,
      completion_tokens: usage.output,
    },
  }
  return `data: ${JSON.stringify(data)}\n\n`
}
