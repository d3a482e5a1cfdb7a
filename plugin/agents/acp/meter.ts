// Reports what one run of an agent uses, as soon as any source tells of it, and nothing twice.

import type { PromptResponse, UsageUpdate } from '@agentclientprotocol/sdk'
import type { ModelUse, Participant } from '../../core/agent-messages.ts'
import type { AgentClient } from './client.ts'
import type { SessionLog } from './log.ts'
import { type Program, routeTo } from './profiles/index.ts'
import { beyond, isNothing, NO_TOKENS, sumOf, type Tokens, usedByPrompt } from './usage.ts'

export class Meter {
  readonly #log: SessionLog
  readonly #client: AgentClient
  readonly #program: Program
  readonly #currency: string
  /** What of the session's use was counted before this run. Undefined where its profile cannot tell. */
  #earlier: Tokens | undefined
  #counted = NO_TOKENS
  #beforePrompt = NO_TOKENS
  /** The session's whole cost, as the agent last told it. */
  #costSoFar: number | undefined

  constructor(log: SessionLog, client: AgentClient, program: Program, currency: string) {
    this.#log = log
    this.#client = client
    this.#program = program
    this.#currency = currency
  }

  async begin(resumed: boolean): Promise<void> {
    if (!resumed) this.#log.change({ counted: NO_TOKENS, countedCost: 0 })
    const total = resumed ? await this.#usedSoFar() : NO_TOKENS
    // What a kill of the host kept from being counted is counted with this run.
    this.#earlier = total && beyond(total, beyond(total, this.#log.row.counted))
    if (this.#client.model) this.#route()
  }

  takeUpdate({ used, size, cost }: UsageUpdate): void {
    if (cost?.currency.toUpperCase() === this.#currency && cost.amount > 0) this.#costSoFar = cost.amount
    if (used > 0 && size > 0) this.#describe({ contextPressure: Math.min(1, used / size) })
  }

  /** Counts the steps that have ended. `text` is the last that the agent wrote. False where there were none. */
  async count(text: string, atLeast = NO_TOKENS): Promise<boolean> {
    const total = await this.#usedSoFar()
    const known = total && this.#earlier ? beyond(total, this.#earlier) : NO_TOKENS
    const more = beyond(sumOf([known, beyond(atLeast, known)]), this.#counted)
    if (isNothing(more)) return false
    this.#counted = sumOf([this.#counted, more])
    const { input, cachedInput, cacheWrite, output } = more
    const use: ModelUse = {
      ...this.#route(),
      input: input + cacheWrite,
      cachedInput,
      output,
      reportedCost: this.#takeCost(),
      ...(cacheWrite > 0 && { cacheWrite }),
    }
    this.#log.add({ type: 'responded', text, use })
    if (total) this.#log.change({ counted: sumOf([this.#earlier ?? total, this.#counted]) })
    return true
  }

  /** `response` is undefined where the prompt failed. `answered` says that a model must have been called. */
  async endPrompt(response: PromptResponse | undefined, text: string, answered: boolean): Promise<void> {
    await this.count(text, sumOf([this.#beforePrompt, usedByPrompt(response)]))
    const [reportedCost, hasTokens] = [this.#takeCost(), this.#counted !== this.#beforePrompt]
    if (reportedCost > 0) {
      // With no tokens to price, the agent's figure must stand even for a model that has a price.
      const route = { ...this.#route(), ...(!hasTokens && { model: '' }) }
      this.#log.add({ type: 'responded', text, use: { ...route, input: 0, cachedInput: 0, output: 0, reportedCost } })
    } else if (answered && !hasTokens) this.#log.add({ type: 'responded', text, use: null })
    this.#beforePrompt = this.#counted
  }

  /** What the agent's cost has grown by since it was last counted. Some begin again at zero after a kill. */
  #takeCost(): number {
    const [total, counted] = [this.#costSoFar, this.#log.row.countedCost]
    if (total === undefined || total === counted) return 0
    this.#log.change({ countedCost: total })
    return total > counted ? total - counted : total
  }

  /** Where a program no longer tells in the way that its profile knows, the response to the prompt still counts. */
  async #usedSoFar(): Promise<Tokens | undefined> {
    return this.#client.setup.usedSoFar?.(this.#client.sessionId).catch(() => undefined)
  }

  /** An agent that names no model is priced under its own name. */
  #route(): Pick<ModelUse, 'provider' | 'model'> {
    const { row } = this.#log
    const { provider, model } = routeTo(this.#program, this.#client.model ?? row.model ?? this.#program.name)
    if (provider !== row.provider || model !== row.model) {
      this.#log.change({ provider, model })
      this.#describe({ provider, model })
    }
    return { provider, model }
  }

  #describe(facts: Partial<Participant>): void {
    this.#log.tell({ type: 'session-changed', sessionId: this.#log.row.id, facts })
  }
}
