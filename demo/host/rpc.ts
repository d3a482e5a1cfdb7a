import { randomUUID } from 'node:crypto'

// biome-ignore lint/suspicious/noExplicitAny: the host's payloads differ by method and by event type
type Payload = any

export interface SessionEvent {
  type: string
  seq: number
  time: number
  data: Payload
}

export interface ListedSession {
  sessionId: string
  running: boolean
  cwd: string
  origin?: string
  projections?: { values: Record<string, Payload> }
}

export interface NewSession {
  cwd: string
  id?: string
  title?: string
  preset?: string
}

const HISTORY_PAGE = 200

/** The host's own API: what its web page calls when a person acts there. */
export class HostRpc {
  readonly #origin: () => string

  constructor(origin: () => string) {
    this.#origin = origin
  }

  async call<Value = Payload>(method: string, payload: object = {}): Promise<Value> {
    const response = await fetch(`${this.#origin()}/api/${method}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ type: 'client-request', rpcId: randomUUID(), method, payload }),
    })
    if (!response.ok) throw new Error(`${method} got HTTP ${response.status}: ${await response.text()}`)
    const { result } = await response.json()
    if (!result.ok) throw new Error(`${method} failed with ${result.error.code}: ${result.error.message}`)
    return result.value
  }

  /** Returns the workspace's id. The folder must exist; adding it twice is harmless. */
  async createWorkspace(path: string): Promise<string> {
    return (await this.call('workspace.create', { path })).workspace.workspaceId
  }

  /** Returns the session's id. */
  async createSession({ cwd, id, title, preset }: NewSession): Promise<string> {
    const workspaceId = await this.createWorkspace(cwd)
    const { sessionId } = await this.call('session.create', { workspaceId, sessionId: id, agentPreset: preset })
    if (title) await this.call('session.rename', { sessionId, title })
    return sessionId
  }

  async sessions(): Promise<ListedSession[]> {
    return (await this.call('session.list')).items
  }

  /** Types a message as the person. It resolves once the host has accepted it. */
  async prompt(sessionId: string, text: string, mode: 'queue' | 'steer' = 'queue'): Promise<void> {
    await this.call('session.prompt', { sessionId, mode, content: [{ type: 'text', text }] })
  }

  async cancel(sessionId: string): Promise<void> {
    await this.call('session.cancel', { sessionId })
  }

  async archive(sessionId: string): Promise<void> {
    await this.call('workspace.archiveSession', { sessionId })
  }

  /** The session's whole log, oldest first. A cold session stays cold. */
  async history(sessionId: string, beforeSeq?: number): Promise<SessionEvent[]> {
    const page = await this.call<{ events: { event: SessionEvent }[]; hasMore: boolean }>('session.history', {
      sessionId,
      beforeSeq,
      maxMessages: HISTORY_PAGE,
    })
    const events = page.events.map(entry => entry.event)
    return page.hasMore ? [...(await this.history(sessionId, events[0]?.seq)), ...events] : events
  }
}
