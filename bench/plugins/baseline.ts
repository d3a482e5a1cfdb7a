// The least that a relay can cost: one tool that calls `followup`, with no ledger, guard or outcome.
import { randomUUID } from 'node:crypto'

interface BaselineContext {
  tools: { register(tool: object): void }
  agents: { get(id: string): { followup(message: object): void } | undefined }
}

interface Send {
  sessionId: string
  message: string
  expectReply?: boolean
}

export const name = 'baseline'
export const inject = ['tools', 'agents']

export function apply(ctx: BaselineContext): void {
  ctx.tools.register({
    name: 'send_to_session',
    description: 'Send a message to another session. Ends your turn.',
    parameters: {
      type: 'object',
      properties: { sessionId: { type: 'string' }, message: { type: 'string' }, expectReply: { type: 'boolean' } },
      required: ['sessionId', 'message'],
    },
    output: { schema: { type: 'string' }, render: (_args: Send, text: string) => [{ type: 'text', text }] },
    async execute({ sessionId, message }: Send, call: { agent: { id: string }; concludeTurn(): void }) {
      const target = ctx.agents.get(sessionId)
      if (!target) throw new Error(`No live session has the id ${sessionId}`)
      target.followup({
        id: randomUUID(),
        role: 'user',
        content: [{ type: 'text', text: `From ${call.agent.id}:\n${message}` }],
        source: { kind: 'plugin', plugin: name },
      })
      call.concludeTurn()
      return 'Sent.'
    },
  })
}
