import type { ServerResponse } from 'node:http'
import type { ReplySpec, ToolCall, Usage } from './reply.ts'
import type { ModelRequest, WireRequest } from './request.ts'

const BYTES_PER_TOKEN = 4

/** One provider's API: how its requests read, and the three parts of a streamed response. */
export interface Dialect<Body = never> {
  read(body: Body): WireRequest
  failureHeaders?: Record<string, string>
  opening(model: string): string
  content(reply: ReplySpec): string
  closing(reply: ReplySpec, usage: Usage): string
}

export const argumentsOf = ({ args }: ToolCall): string => (typeof args === 'string' ? args : JSON.stringify(args))

export const namedEvent = (type: string, data: object): string =>
  `event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`

const tokens = (bytes: number): number => Math.ceil(bytes / BYTES_PER_TOKEN)

export async function writeReply(
  response: ServerResponse,
  dialect: Dialect,
  reply: ReplySpec,
  request: ModelRequest,
): Promise<void> {
  if (reply.failure) {
    await reply.pause?.()
    response.writeHead(reply.failure.status, { 'content-type': 'application/json', ...dialect.failureHeaders })
    response.end(JSON.stringify({ error: { message: reply.failure.message } }))
    return
  }
  response.writeHead(200, { 'content-type': 'text/event-stream' })
  response.write(dialect.opening(request.model))
  await reply.pause?.()
  const body = dialect.content(reply)
  if (reply.broken) {
    response.write(body, () => response.destroy())
    return
  }
  const usage = reply.usage ?? { input: tokens(request.bytes), output: tokens(body.length) }
  response.end(body + dialect.closing(reply, usage))
}
