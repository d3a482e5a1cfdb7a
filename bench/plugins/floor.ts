// The least that a plugin like ours can cost: it declares our tools, and gathers replies in memory into one wake.
// It stores nothing, guards nothing and shows nothing.
import { randomUUID } from 'node:crypto'

export interface FloorConfig {
  tools: { name: string; description: string; parameters: object; concurrent?: boolean }[]
  promptSection: string
  framing?: Framing
}

/** What the hive put in DSH's logs for one relay. With it the floor writes copies of these, and DSH keeps as much. */
export interface Framing {
  request: { text: string; source: object }
  receipt: { text: string; meta: object }
  /** One reply's part of a digest, without the reply. */
  outcome: string
}

interface LogEvent {
  type: string
  data: { message: { content: { text?: string }[] } }
}

interface FloorContext {
  tools: { register(tool: object): void }
  agents: { get(id: string): { followup(message: object): void } | undefined }
  systemPrompt: { section(section: { name: string; order: number; text: string }): void }
  on(name: 'session/event', listener: (session: { id: string }, event: LogEvent) => void): void
}

interface Send {
  sessionId: string
  message: string
  expectReply?: boolean
}

interface Batch {
  sender: string
  stillOut: number
  replies: string[]
}

export const name = 'floor'
export const inject = ['tools', 'agents', 'systemPrompt']

export function apply(ctx: FloorContext, { tools, promptSection, framing }: FloorConfig): void {
  const bySender = new Map<string, Batch>()
  const byWorker = new Map<string, Batch>()

  function tell(sessionId: string, text: string, source: object = { kind: 'plugin', plugin: name }): void {
    const target = ctx.agents.get(sessionId)
    if (!target) throw new Error(`No live session has the id ${sessionId}`)
    target.followup({ id: randomUUID(), role: 'user', content: [{ type: 'text', text }], source })
  }

  function request(sender: string, { sessionId, message }: Send): void {
    const batch = bySender.get(sender) ?? { sender, stillOut: 0, replies: [] }
    batch.stillOut += 1
    bySender.set(sender, batch)
    byWorker.set(sessionId, batch)
    const { text, source } = structuredClone(framing?.request) ?? { text: `From ${sender}:\n${message}` }
    tell(sessionId, text, source)
  }

  function reply(worker: string, text: string): void {
    const batch = byWorker.get(worker)
    if (!batch) return
    byWorker.delete(worker)
    batch.replies.push(`${framing?.outcome ?? `From ${worker}:`}\n${text}`)
    if (batch.replies.length < batch.stillOut) return
    bySender.delete(batch.sender)
    tell(batch.sender, batch.replies.join('\n'))
  }

  async function execute(send: Send, call: { agent: { id: string }; concludeTurn(): void }): Promise<string> {
    if (send.expectReply === false) reply(call.agent.id, send.message)
    else request(call.agent.id, send)
    call.concludeTurn()
    return structuredClone(framing?.receipt.text) ?? 'Sent.'
  }

  const output = {
    schema: { type: 'string' },
    render: (_args: Send, text: string) => [{ type: 'text', text }],
    ...(framing && { presentationMeta: () => structuredClone(framing.receipt.meta) }),
  }
  // The measures call only send_to_session.
  for (const { concurrent, ...tool } of tools)
    ctx.tools.register({ ...tool, output, execute, isConcurrencySafe: () => concurrent === true })
  ctx.systemPrompt.section({ name, order: 150, text: promptSection })
  ctx.on('session/event', (session, { type, data }) => {
    const text = type === 'assistant/message' && data.message.content[0]?.text
    if (text) reply(session.id, text)
  })
}
