import { EventEmitter, on } from 'node:events'
import type { Reply } from './reply.ts'
import type { ModelRequest } from './request.ts'
import { type ModelServer, type Responder, serveModel } from './server.ts'

/** A reply, or a function from the request to one. */
export type Step = Reply | Responder

const DEFAULT_REPLY = 'OK.'

/** A model that is scripted for each session, and records what it is asked. */
export class ScriptedModel {
  readonly #steps = new Map<string, Step[]>()
  readonly #standing = new Map<string, Step>()
  readonly #arrivals = new EventEmitter<{ request: [ModelRequest] }>().setMaxListeners(0)
  readonly #retired = new Set<string>()
  #fallback: Step = DEFAULT_REPLY
  #requests: ModelRequest[] = []

  serve(): Promise<ModelServer> {
    return serveModel(request => this.#respond(request))
  }

  /** Queues steps for a session. Each request takes one, so a tool call and the text after it are two. */
  script(sessionId: string, ...steps: Step[]): void {
    this.#steps.set(sessionId, [...(this.#steps.get(sessionId) ?? []), ...steps])
  }

  /** Answers a session's requests once its queued steps have run out. */
  always(sessionId: string, step: Step): void {
    this.#standing.set(sessionId, step)
  }

  /** Answers sessions that have no script, such as spawned ones and subagents. */
  otherwise(step: Step): void {
    this.#fallback = step
  }

  requests(sessionId?: string): ModelRequest[] {
    return this.#requests.filter(request => sessionId === undefined || request.sessionId === sessionId)
  }

  /** The first request, past or future, that matches. */
  async until(matches: (request: ModelRequest) => unknown, signal?: AbortSignal): Promise<ModelRequest> {
    const past = this.#requests.find(matches)
    if (past) return past
    for await (const [request] of on(this.#arrivals, 'request', { signal })) if (matches(request)) return request
    throw new Error('The model stopped before the awaited request arrived')
  }

  /** Forgets every script and request. */
  reset(): void {
    this.#steps.clear()
    this.#standing.clear()
    this.#fallback = DEFAULT_REPLY
    this.#requests = []
  }

  /** A late request of these sessions is neither recorded nor given a scripted step. */
  retire(sessionIds: string[]): void {
    for (const id of sessionIds) this.#retired.add(id)
  }

  #respond(request: ModelRequest): Reply | Promise<Reply> {
    if (this.#retired.has(request.sessionId)) return DEFAULT_REPLY
    this.#requests.push(request)
    this.#arrivals.emit('request', request)
    const { sessionId } = request
    const step = this.#steps.get(sessionId)?.shift() ?? this.#standing.get(sessionId) ?? this.#fallback
    return typeof step === 'function' ? step(request) : step
  }
}
