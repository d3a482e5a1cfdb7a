import { once } from 'node:events'
import http, { type IncomingMessage } from 'node:http'
import https from 'node:https'
import { messageOf } from '../../../lib/contract/errors.ts'
import { clip, oneLine } from '../../../lib/contract/text.ts'
import { type ChatMessage, type Refusal, refusalIn } from './webhook-formats.ts'

export type Failure = Refusal & { retryAfterMs?: number }

const ANSWER_CHARS = 16_000
const REASON_CHARS = 200
const LONGEST_RETRY_AFTER_MS = 60_000
/** A shorter part of a URL is a word such as "hook", and no secret. */
const SECRET_CHARS = 8

const mayPassLater = (status: number): boolean => status === 408 || status === 429 || status >= 500

async function beginningOf(response: IncomingMessage): Promise<string> {
  let text = ''
  for await (const chunk of response.setEncoding('utf8')) {
    text += chunk
    if (text.length > ANSWER_CHARS) break
  }
  return text
}

async function exchange(url: URL, body: object, signal: AbortSignal, timeout: number): Promise<Failure | undefined> {
  const { Agent, request } = url.protocol === 'https:' ? https : http
  // `fetch` would ignore HTTPS_PROXY, HTTP_PROXY and NO_PROXY.
  const agent = new Agent({ proxyEnv: process.env, timeout })
  const headers = { 'content-type': 'application/json', 'user-agent': 'dsh-session-hive' }
  const sent = request(url, { method: 'POST', headers, agent, signal }).end(JSON.stringify(body))
  // An error after the response has begun also ends the reading of its body, which reports it.
  sent.on('error', () => {})
  const [response] = (await once(sent, 'response', { signal })) as [IncomingMessage]
  const status = response.statusCode ?? 0
  const answer = await beginningOf(response)
  const refusal = refusalIn(answer)
  if (status < 300) return refusal
  const isPage = answer.trimStart().startsWith('<')
  return {
    reason: `status ${status}${answer && !isPage ? `: ${answer}` : ''}`,
    // Feishu says "too often" with status 400.
    retry: mayPassLater(status) || Boolean(refusal?.retry),
    rateLimited: status === 429 || refusal?.rateLimited,
    retryAfterMs: Math.min(Number(response.headers['retry-after']) * 1000 || 0, LONGEST_RETRY_AFTER_MS),
  }
}

/** A receiver may quote the address that it was called at, and a proxy's error names the proxy's login. */
function withoutSecrets(text: string, url: URL): string {
  const parts = [...url.pathname.split('/'), ...url.searchParams.values()].filter(part => part.length >= SECRET_CHARS)
  return parts.reduce((rest, part) => rest.replaceAll(part, '…'), text).replace(/\/\/[^\s/]*@/g, '//')
}

/** One attempt. Gives why it failed, in words that are safe to show, or nothing if the receiver took the message. */
export async function postMessage(
  target: URL,
  { body, query = {} }: ChatMessage,
  stopped: AbortSignal,
  timeoutMs: number,
): Promise<Failure | undefined> {
  const url = new URL(target)
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, value)
  const late = AbortSignal.timeout(timeoutMs)
  const failure = await exchange(url, body, AbortSignal.any([stopped, late]), timeoutMs).catch(error => ({
    // Where a name has several addresses, the error has a code and no message.
    reason: late.aborted ? `timeout after ${timeoutMs} ms` : messageOf(error) || String(error.code),
    retry: true,
  }))
  return failure && { ...failure, reason: clip(oneLine(withoutSecrets(failure.reason, url)), REASON_CHARS) }
}
