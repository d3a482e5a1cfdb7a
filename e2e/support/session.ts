import { expect } from 'playwright/test'
import type { HostRpc, SessionEvent } from '../../demo/host/index.ts'
import type { ModelRequest, ScriptedModel, Step, ToolResult } from '../../demo/model/index.ts'

/** Only a failure waits this long. */
export const WAIT_MS = 20_000

/** One session of the real host: what a person can do to it, and what its model says and is shown. */
export class TestSession {
  readonly id: string
  readonly title: string
  readonly cwd: string
  readonly #rpc: HostRpc
  readonly #model: ScriptedModel

  constructor(about: { id: string; title: string; cwd: string }, rpc: HostRpc, model: ScriptedModel) {
    this.id = about.id
    this.title = about.title
    this.cwd = about.cwd
    this.#rpc = rpc
    this.#model = model
  }

  /** Queues model steps. Each request takes one; when none is left, the model says "OK.". */
  script(...steps: Step[]): this {
    this.#model.script(this.id, ...steps)
    return this
  }

  /** Answers every request for which no step is queued. */
  always(step: Step): this {
    this.#model.always(this.id, step)
    return this
  }

  /** Types as the person, and returns without waiting for the turn. */
  prompt(text = 'Go.', mode?: 'queue' | 'steer'): Promise<void> {
    return this.#rpc.prompt(this.id, text, mode)
  }

  /** Queues the steps, prompts, and waits for one more turn to end. */
  async run(...steps: Step[]): Promise<void> {
    const before = (await this.events('turn/end')).length
    await this.script(...steps).prompt()
    await this.turnsEnded(before + 1)
  }

  /** Presses Stop in the host's page. */
  cancel(): Promise<void> {
    return this.#rpc.cancel(this.id)
  }

  archive(): Promise<void> {
    return this.#rpc.archive(this.id)
  }

  get requests(): ModelRequest[] {
    return this.#model.requests(this.id)
  }

  /** The new input of each request that had some: one entry for each time the session woke or was steered. */
  get inputs(): string[] {
    return this.requests.map(request => request.input).filter(Boolean)
  }

  /** Waits until the model is shown new input that holds this text. */
  shown(text: string | RegExp = /./): Promise<ModelRequest> {
    const matches = (input: string) => (typeof text === 'string' ? input.includes(text) : text.test(input))
    return eventually(
      () => this.requests.find(request => matches(request.input)),
      () => `"${this.title}" was never shown ${text}. It was shown ${JSON.stringify(this.inputs, null, 2)}`,
    )
  }

  /** Waits until the model is shown a result of this tool. A call that ends its turn is only shown in the next. */
  result(tool: string, index = 0): Promise<ToolResult> {
    const results = () => this.requests.flatMap(request => request.results)
    return eventually(
      () => results().filter(result => result.name === tool)[index],
      () => `"${this.title}" got no result ${index} of ${tool}. It got ${JSON.stringify(results(), null, 2)}`,
    )
  }

  /** The host's own log of this session, whole or of one event type. */
  async events(type?: string): Promise<SessionEvent[]> {
    return (await this.#rpc.history(this.id)).filter(event => type === undefined || event.type === type)
  }

  /** Waits until at least this many turns have ended, and returns why each did: `completed`, `aborted`, `error`. */
  turnsEnded(count = 1): Promise<string[]> {
    return eventually(
      async () => {
        const reasons = (await this.events('turn/end')).map(event => event.data.reason.kind)
        return reasons.length >= count ? reasons : undefined
      },
      () => `"${this.title}" did not end ${count} turns. It was shown ${JSON.stringify(this.inputs, null, 2)}`,
    )
  }
}

/** Polls until `find` gives something, and returns that. */
export async function eventually<Found>(
  find: () => Found | undefined | Promise<Found | undefined>,
  explain = () => `Nothing was found by ${find}`,
  timeout = WAIT_MS,
): Promise<Found> {
  let found: Found | undefined
  const poll = async () => {
    found = await find()
    return found ? 'found' : explain()
  }
  await expect.poll(poll, { intervals: [10, 25, 50, 100], timeout }).toBe('found')
  return found as Found
}
