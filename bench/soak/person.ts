// The person of a soak, who starts trees, answers pages and cancels tasks, and notes what the host accepted.

import type { HostRpc } from '../../demo/host/index.ts'
import { ApiError, type HiveClient } from '../../lib/api/index.ts'
import { answerText, tasksIn, taskText } from './conversation.ts'
import type { Plan, Task } from './plan.ts'

/** A new tree starts while fewer relays than this are open. */
const OPEN_RELAYS = 25

export type Deeds = {
  /** The trees whose launch through the API was acknowledged. */
  launched: Set<string>
  /** By task, when its cancel was acknowledged. Infinity where the host died first, so that it may have held or not. */
  cancelled: Map<string, number>
  /** The answers that were accepted. */
  answers: Set<string>
}

export const isConflict = (error: unknown): boolean => error instanceof ApiError && error.status === 409

/** Answers every open page, and adds the answers that were accepted to `accepted`. */
export async function answerPages(api: HiveClient, accepted: Set<string>): Promise<void> {
  for (const { id, title } of (await api.listInbox({ kind: 'page' })).items) {
    const summary = answerText(title, id)
    try {
      await api.answerItem(id, { data: {}, summary })
      accepted.add(summary)
    } catch (error) {
      if (!isConflict(error)) throw error
    }
  }
}

export class Person {
  readonly deeds: Deeds = { launched: new Set(), cancelled: new Map(), answers: new Set() }
  readonly #plan: Plan
  readonly #api: HiveClient
  readonly #rpc: Pick<HostRpc, 'prompt'>
  /** A launch whose response was lost. It is repeated under the same key. */
  #unconfirmed: Task | undefined

  constructor(plan: Plan, api: HiveClient, rpc: Pick<HostRpc, 'prompt'>) {
    this.#plan = plan
    this.#api = api
    this.#rpc = rpc
  }

  /** Does all that there is to do, and gives the number of open relays. Rejects where the host dies meanwhile. */
  async look({ moreWork }: { moreWork: boolean }): Promise<number> {
    if (this.#unconfirmed) await this.#launch(this.#unconfirmed)
    await answerPages(this.#api, this.deeds.answers)
    const { items: open } = await this.#api.listRelays({ state: 'open', limit: 500 })
    for (const relay of open) {
      const task = this.#plan.tasks.get(tasksIn(relay.text)[0] ?? '')
      if (task?.doomed) await this.#cancel(relay.id, task)
    }
    if (moreWork && open.length < OPEN_RELAYS) await this.#launch(this.#plan.grow())
    return open.length
  }

  async #launch(root: Task): Promise<void> {
    if (root.door === 'person') return this.#rpc.prompt(root.session, taskText(root))
    this.#unconfirmed = root
    await this.#api.sendRelays({ to: [root.session], text: taskText(root) }, { idempotencyKey: root.id })
    this.#unconfirmed = undefined
    this.deeds.launched.add(root.id)
  }

  async #cancel(relayId: string, task: Task): Promise<void> {
    this.deeds.cancelled.set(task.id, Number.POSITIVE_INFINITY)
    try {
      await this.#api.cancelRelay(relayId)
      this.deeds.cancelled.set(task.id, Date.now())
    } catch (error) {
      if (!isConflict(error)) throw error
    }
  }
}
