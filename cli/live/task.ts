// One task of a live trial: what it asks of the model, and whose fault it is when it goes another way.

import { setTimeout as sleep } from 'node:timers/promises'
import { isDeepStrictEqual } from 'node:util'
import type { HiveClient, InboxItem, Relay, SendRelays, TranscriptEntry } from '../../lib/api/index.ts'
import { isOpenState } from '../../lib/contract/vocabulary.ts'

/** `setup` is a setting of the user's, or something else in their hive that holds work back. */
export type Cause = 'model' | 'host' | 'setup'

/** A trial's failure. Its message is ours alone, and so fit for a bug report; `quote` is what others said. */
export class Miss extends Error {
  readonly blames: Cause
  readonly quote: string | undefined
  /** Every later trial would fail alike, and a run of failed turns pauses the user's own work. */
  readonly fatal: boolean

  constructor(blames: Cause, message: string, more: { quote?: string | undefined; fatal?: boolean } = {}) {
    super(message)
    this.blames = blames
    this.quote = more.quote
    this.fatal = more.fatal ?? false
  }
}

/** A trial that could not show what it is for, though nothing is at fault. */
export class Unproven extends Error {}

export type Call = { tool: string; args: Record<string, unknown> }

const POLL_MS = 100
const NOT_THE_HOST = 'The model is the cause, not the host. Try another with --model.'

export function taskText(calls: Call[]): string {
  const heading = 'Session Hive self-test. Do only what follows.'
  if (calls.length === 0) return `${heading}\nUse no tool at all, not even reply. Just write the word: done`
  return [
    heading,
    calls.length === 1
      ? 'Make this tool call, with exactly these arguments:'
      : 'Make all these tool calls together, in one step:',
    ...calls.map(({ tool, args }) => `Call ${tool} with ${JSON.stringify(args)}`),
    'If you are asked again after that, just write the word: done',
  ].join('\n')
}

function sameArguments({ text }: TranscriptEntry, { args }: Call): boolean {
  try {
    return isDeepStrictEqual(JSON.parse(text), args)
  } catch {
    // The model wrote no JSON.
    return false
  }
}

export class Task {
  readonly api: HiveClient
  readonly signal: AbortSignal
  readonly #calls: Call[]
  /** As last read. */
  relay: Relay

  constructor(api: HiveClient, signal: AbortSignal, calls: Call[], relay: Relay) {
    this.api = api
    this.signal = signal
    this.#calls = calls
    this.relay = relay
  }

  static async send(
    { api, signal }: { api: HiveClient; signal: AbortSignal },
    to: string,
    calls: Call[],
    more: Partial<SendRelays> = {},
  ): Promise<Task> {
    const [relay] = (await api.sendRelays({ to: [to], text: taskText(calls), ...more })).items
    if (!relay) throw new Miss('host', 'The hive took the task and stored nothing.')
    return new Task(api, signal, calls, relay)
  }

  async transcript(): Promise<TranscriptEntry[]> {
    return (await this.api.getTranscript(this.relay.to, { limit: 100 }, { signal: this.signal })).items
  }

  async openItem(kind: InboxItem['kind']): Promise<InboxItem | undefined> {
    const { items } = await this.api.listInbox({ kind, limit: 500 }, { signal: this.signal })
    return items.find(({ chainId, sessionId }) => chainId === this.relay.chainId || sessionId === this.relay.to)
  }

  /** Asks until `look` finds something. If time runs out first, it fails with `missing`. */
  async until<Found>(missing: string, look: () => Promise<Found | false | undefined>): Promise<Found> {
    try {
      for (;;) {
        this.relay = await this.api.getRelay(this.relay.id, { signal: this.signal })
        await this.#assertMayRun()
        const found = await look()
        if (found) return found
        await sleep(POLL_MS, undefined, { signal: this.signal })
      }
    } catch (error) {
      if (this.signal.reason?.name !== 'TimeoutError') throw error
      const { state } = this.relay
      const advice = 'Raise --timeout if the model is slow or the hive is busy.'
      throw new Miss(state === 'working' ? 'model' : 'host', `${missing} in time: the task is ${state}. ${advice}`)
    }
  }

  /** Waits for something that comes before the task's end. */
  async meanwhile<Found>(missing: string, look: () => Promise<Found | false | undefined>): Promise<Found> {
    return this.until(missing, async () => {
      const found = await look()
      if (found || isOpenState(this.relay.state)) return found
      await this.assertCallsMade()
      throw new Miss('host', `${missing}: the task ended as ${this.relay.state}.`)
    })
  }

  /** Gives the reply, once the model has made the calls that it was asked for. */
  async replied(): Promise<string> {
    await this.until('No reply came', async () => !isOpenState(this.relay.state))
    await this.assertCallsMade()
    const { reply, state, error } = this.relay
    if (reply) return reply.text
    const silent = error?.code === 'TARGET_REPLY_MISSING'
    if (silent) throw new Miss('model', `The model wrote no answer. ${NOT_THE_HOST}`)
    throw new Miss('host', `The task ended as ${state} (${error?.code}).`, { quote: error?.message })
  }

  async assertCallsMade(): Promise<void> {
    const made = (await this.transcript()).filter(({ tool }) => tool)
    const [first] = this.#calls
    if (!first && made.length > 0) throw modelMiss('The model called a tool, though it was asked for plain text.')
    if (first && made.length === 0) throw modelMiss(`The model called no tool, though it was asked for ${first.tool}.`)
    for (const call of this.#calls) {
      const named = made.filter(({ tool }) => tool?.name === call.tool)
      const exact = named.find(entry => sameArguments(entry, call))
      if (!exact && named.every(({ tool }) => tool?.failed))
        throw modelMiss(`The model did not call ${call.tool} as asked.`)
      if (exact?.tool?.failed) {
        throw new Miss('host', `A correct call of ${call.tool} failed.`, { quote: exact.tool.result ?? undefined })
      }
    }
  }

  async #assertMayRun(): Promise<void> {
    const { state, error, blocker } = this.relay
    const item = blocker?.reason === 'person' && (await this.api.getItem(blocker.itemId, { signal: this.signal }))
    const hold = item && item.kind === 'hold' ? item.detail : undefined
    if (hold?.reason === 'quota') {
      const message = "The model's provider refuses the key, or the quota is spent. Check both in DSH."
      throw new Miss('model', message, { quote: hold.cause, fatal: true })
    }
    if (blocker?.reason === 'outage' || hold?.reason === 'outage') {
      throw new Miss('model', "The model's provider does not answer. Try again once it does.", { fatal: true })
    }
    if (error?.code === 'TARGET_FAILED') {
      const message = "The model's turn failed. Check the key, the balance and the network in DSH."
      throw new Miss('model', message, { quote: error.message, fatal: true })
    }
    if (state === 'held')
      throw new Miss('setup', 'A hold keeps new work back. See "session-hive inbox".', { fatal: true })
  }
}

export const modelMiss = (what: string): Miss => new Miss('model', `${what} ${NOT_THE_HOST}`)
