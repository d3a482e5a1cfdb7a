// A small coding agent that speaks the Agent Client Protocol, for the quick tests and the demo. It does what the
// scripted model at MODEL_URL says. With STATE set, it keeps its sessions in that folder and can resume them.
// With COST, it reports that much for each step.

import { exec } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Readable, Writable } from 'node:stream'
import {
  type AgentContext,
  agent,
  type McpServer,
  ndJsonStream,
  PROTOCOL_VERSION,
  RequestError,
  type RequestPermissionResponse,
  type SessionUpdate,
} from '@agentclientprotocol/sdk'
import type { WireMessage } from '../model/request.ts'

const { MODEL_URL, MODEL = 'scripted', STATE, LOGIN_FILE, COST, NO_USAGE } = process.env
const HIVE_PREFIX = 'hive_'

type Args = Record<string, string>
type Step = { content: string; calls: NonNullable<WireMessage['tool_calls']>; usage: Record<string, number> }

let messages: WireMessage[] = []
let servers: McpServer[] = []
let cancelled = new AbortController()

const configOptions = [
  { id: 'model', name: 'Model', category: 'model', type: 'select' as const, currentValue: MODEL, options: [] },
]

async function askModel(): Promise<Step> {
  const body = JSON.stringify({ model: MODEL, messages, tools: [{ function: { name: 'bash' } }] })
  const response = await fetch(`${MODEL_URL}/chat/completions`, { method: 'POST', body, signal: cancelled.signal })
  if (!response.ok) throw new RequestError(-32603, `HTTP ${response.status}: ${await response.text()}`)
  const chunks = [...(await response.text()).matchAll(/^data: (\{.*)$/gm)].map(([, data = '']) => JSON.parse(data))
  const { content = '', tool_calls: calls = [] } = chunks[1].choices[0].delta
  return { content, calls, usage: chunks[2].usage }
}

async function callHive(name: string, args: Args): Promise<string> {
  const { url, headers } = servers[0] as Extract<McpServer, { type: 'http' }>
  const response = await fetch(url, {
    method: 'POST',
    signal: cancelled.signal,
    headers: {
      ...Object.fromEntries(headers.map(header => [header.name, header.value])),
      'content-type': 'application/json',
      accept: 'application/json, text/event-stream',
    },
    body: JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name, arguments: args } }),
  })
  return JSON.parse(/\{.*/.exec(await response.text())?.[0] ?? '').result.content[0].text
}

const bash = (command = ''): Promise<string> =>
  new Promise(resolve => exec(command, { signal: cancelled.signal }, (_fault, out, err) => resolve(out + err)))

/** Beside `bash` and the hive's tools, it can ask for permission and misbehave. */
async function runTool(client: AgentContext, sessionId: string, toolCallId: string, name: string, args: Args) {
  if (name.startsWith(HIVE_PREFIX)) return callHive(name.slice(HIVE_PREFIX.length), args)
  if (name === 'servers') return JSON.stringify(servers)
  if (name === 'crash') process.stderr.write(String(args.text), () => process.exit(3))
  if (name === 'print') process.stdout.write(String(args.text))
  if (name === 'crash' || name === 'print') await new Promise(() => {})
  if (name === 'ask') {
    const options = (['allow_always', 'allow_once', 'reject_once'] as const).map(kind => ({
      optionId: kind,
      name: kind,
      kind,
    }))
    const toolCall = { toolCallId, title: String(args.why) }
    const { outcome } = await client.request<RequestPermissionResponse>('session/request_permission', {
      sessionId,
      toolCall,
      options,
    })
    if (outcome.outcome !== 'selected' || outcome.optionId !== 'allow_once') return 'Refused'
  }
  return bash(args.command)
}

async function work(client: AgentContext, sessionId: string, usage: Record<string, number>): Promise<void> {
  const tell = (update: SessionUpdate): Promise<void> => client.notify('session/update', { sessionId, update })
  for (;;) {
    const { content, calls, usage: used } = await askModel()
    const cached = used.prompt_cache_hit_tokens ?? 0
    const step = { inputTokens: Number(used.prompt_tokens) - cached, cachedReadTokens: cached }
    for (const [key, count] of Object.entries({ ...step, outputTokens: Number(used.completion_tokens) })) {
      usage[key] = (usage[key] ?? 0) + count
    }
    messages.push({ role: 'assistant', content, tool_calls: calls })
    if (content) await tell({ sessionUpdate: 'agent_message_chunk', content: { type: 'text', text: content } })
    if (calls.length === 0) return
    for (const { id: toolCallId, function: call } of calls) {
      const rawInput = JSON.parse(call.arguments)
      await tell({ sessionUpdate: 'tool_call', toolCallId, title: call.name, rawInput, status: 'in_progress' })
      const rawOutput = await runTool(client, sessionId, toolCallId, call.name, rawInput)
      messages.push({ role: 'tool', tool_call_id: toolCallId, content: rawOutput })
      await tell({ sessionUpdate: 'tool_call_update', toolCallId, rawOutput, status: 'completed' })
    }
  }
}

const connection = agent({ name: 'scripted-agent' })
  .onRequest('initialize', () => ({
    protocolVersion: PROTOCOL_VERSION,
    agentCapabilities: {
      mcpCapabilities: { http: !process.env.NO_HTTP },
      sessionCapabilities: STATE ? { resume: {} } : {},
    },
  }))
  .onRequest('session/new', ({ params }) => {
    if (LOGIN_FILE && !existsSync(LOGIN_FILE)) throw RequestError.authRequired()
    servers = params.mcpServers
    return { sessionId: randomUUID(), configOptions }
  })
  .onRequest('session/resume', ({ params }) => {
    servers = params.mcpServers ?? []
    messages = JSON.parse(readFileSync(join(String(STATE), params.sessionId), 'utf8'))
    return { configOptions }
  })
  .onRequest('session/prompt', async ({ params: { sessionId, prompt }, client }) => {
    const usage = {}
    cancelled = new AbortController()
    messages.push({ role: 'user', content: prompt.filter(block => block.type === 'text') })
    try {
      await work(client, sessionId, usage)
    } catch (fault) {
      if (!cancelled.signal.aborted) throw fault
    } finally {
      if (STATE) writeFileSync(join(STATE, sessionId), JSON.stringify(messages))
    }
    if (COST) {
      const cost = {
        amount: Number(COST) * messages.filter(({ role }) => role === 'assistant').length,
        currency: 'USD',
      }
      await client.notify('session/update', {
        sessionId,
        update: { sessionUpdate: 'usage_update', used: 0, size: 0, cost },
      })
    }
    return { stopReason: cancelled.signal.aborted ? 'cancelled' : 'end_turn', ...(!NO_USAGE && { usage }) }
  })
  .onNotification('session/cancel', () => cancelled.abort())
  .connect(ndJsonStream(Writable.toWeb(process.stdout), Readable.toWeb(process.stdin) as ReadableStream<Uint8Array>))

await connection.closed
process.exit()
