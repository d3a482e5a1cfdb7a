// The night's outside agent: the MCP SDK's own client, which takes tasks and keeps a log as a session does.

import { setTimeout } from 'node:timers/promises'
import { type AgentClient, connectAgent } from '../../../demo/host/agent-client.ts'
import type { AgentMail } from '../../../plugin/agents/mcp/mail.ts'
import { type Line, tasksIn } from '../conversation.ts'
import { conclusionText, type Work } from './work.ts'

const RETRY_MS = 200

export class Agent implements AsyncDisposable {
  readonly log: Line[] = []
  readonly #client: AgentClient
  readonly #work: Work
  readonly #onMail: () => void
  /** By relay, the conclusion that the hive has not taken yet. Until it has, the request rightly comes again. */
  readonly #owed = new Map<string | undefined, string>()
  readonly #stop = new AbortController()
  readonly #running: Promise<void>

  static async connect(hostUrl: string, token: string, work: Work, onMail: () => void): Promise<Agent> {
    return new Agent(await connectAgent(hostUrl, token), work, onMail)
  }

  private constructor(client: AgentClient, work: Work, onMail: () => void) {
    this.#client = client
    this.#work = work
    this.#onMail = onMail
    this.#running = this.#run()
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#stop.abort()
    await this.#client.sdk.close()
    await this.#running
  }

  async #run(): Promise<void> {
    const { signal } = this.#stop
    while (!signal.aborted) {
      try {
        const mail = await this.#client.nextMail({ waitSeconds: 5 }, AbortSignal.any([signal]))
        if (mail?.kind === 'request') await this.#answer(mail)
      } catch {
        // The host is off or its disk is full. A client just calls again.
        await setTimeout(RETRY_MS)
      }
    }
  }

  async #answer({ relayId, text: request }: AgentMail): Promise<void> {
    const job = this.#work.jobs.get(tasksIn(request)[0] ?? '')
    if (!job) return
    let text = this.#owed.get(relayId)
    if (!text) {
      text = conclusionText(job, this.log.length)
      this.#owed.set(relayId, text)
      this.log.push({ role: 'user', text: request, at: Date.now() }, { role: 'assistant', text, at: Date.now() })
      this.#onMail()
    }
    const status = job.ending === 'give-up' ? 'failed' : 'done'
    const { ok, error } = await this.#client.call('reply', { relayId, text, status })
    if (!ok) throw new Error(String(error))
    this.#owed.delete(relayId)
  }
}
