// The person of a night, who runs plans, answers pages and budgets, reviews changes and takes backups.

import type { HiveClient, Relay } from '../../../lib/api/index.ts'
import { tasksIn } from '../conversation.ts'
import { answerPages, isConflict } from '../person.ts'
import type { Chore } from '../rig.ts'
import { checkBackup } from './backup.ts'
import { type Continue, continueBudgets } from './budgets.ts'
import { AGENT, POOL_SIZES, poolOf, type Work } from './work.ts'

const OPEN_PLANS = 3

/** A relay's outcome, as the person is shown it. */
export type Told = { relayId: string; job: string; outcome: string; text: string; at: number }

export type Deeds = {
  /** What was shown as each plan ended. */
  told: Told[]
  answers: Set<string>
  continues: Continue[]
  /** For each backup, what was wrong with it. */
  backups: (string | undefined)[]
}

type Run = { plan: string; crew: string[]; chainId?: string }

function toldOf({ id, text, state, error, reply }: Relay): Told {
  const told = { outcome: error?.code ?? state, text: error?.message ?? reply?.text ?? '' }
  return { relayId: id, job: tasksIn(text)[0] ?? '', ...told, at: Date.now() }
}

export class Person {
  readonly deeds: Deeds = { told: [], answers: new Set(), continues: [], backups: [] }
  readonly #work: Work
  readonly #api: HiveClient
  readonly #places: { project: string; backup: string }
  readonly #open = new Set<Run>()
  readonly #acknowledged: string[] = []
  #backupIsDue = false

  constructor(work: Work, api: HiveClient, places: { project: string; backup: string }) {
    this.#work = work
    this.#api = api
    this.#places = places
  }

  /** Plans are started while `wantsMore` says so. A deed that is cut short is repeated the next time. */
  chores(wantsMore: () => boolean): Chore[] {
    return [
      () => this.#startPlans(wantsMore),
      () => this.#finishPlans(),
      () => this.#tendInbox(),
      () => this.#review(),
      () => this.#backUp(),
    ]
  }

  async isDone(): Promise<boolean> {
    return this.#open.size === 0 && !this.#backupIsDue && (await this.#api.listInbox({ limit: 1 })).items.length === 0
  }

  /** The titles of the sessions that a pool made for one task, and that are not archived. */
  async workersLeft(): Promise<string[]> {
    const { items } = await this.#api.listSessions({ limit: 500 })
    return items.map(({ title }) => title).filter(title => !/^(crew|neighbour)-/.test(title) && title !== AGENT)
  }

  /** Every relay, or those of one chain. */
  async read(chain?: string, cursor?: string): Promise<Told[]> {
    const { items, nextCursor } = await this.#api.listRelays({ chain, cursor, limit: 500 })
    return [...items.map(toldOf), ...(nextCursor ? await this.read(chain, nextCursor) : [])]
  }

  async #startPlans(wantsMore: () => boolean): Promise<void> {
    if (wantsMore() && this.#open.size < OPEN_PLANS) this.#open.add({ plan: this.#work.grow(), crew: [] })
    for (const run of this.#open) if (!run.chainId) await this.#start(run)
  }

  async #finishPlans(): Promise<void> {
    const started = [...this.#open].filter(run => run.chainId)
    const { items } = await this.#api.listChains({ state: 'open' })
    for (const run of started) if (!items.some(({ id }) => id === run.chainId)) await this.#finish(run)
  }

  async #start(run: Run): Promise<void> {
    const cwd = this.#places.project
    while (run.crew.length < POOL_SIZES.crew) {
      const title = `crew-${run.plan}-${run.crew.length}`
      run.crew.push((await this.#api.createSession({ cwd, title, preset: 'minimal' }, { idempotencyKey: title })).id)
    }
    const spec = this.#work.specOf(run.plan, cwd, run.crew)
    const { chainId, tasks } = await this.#api.runPlan(spec, { idempotencyKey: `plan-${run.plan}` })
    this.#acknowledged.push(...tasks.map(task => task.relayId))
    run.chainId = chainId
  }

  async #finish(run: Run): Promise<void> {
    const told = await this.read(run.chainId)
    const pool = poolOf({ worker: 'crew', plan: run.plan })
    if ((await this.#api.listPools()).items.some(({ name }) => name === pool)) await this.#api.removePool(pool)
    for (const id of run.crew) await this.#api.archiveSession(id)
    this.deeds.told.push(...told)
    this.#open.delete(run)
    this.#backupIsDue = true
  }

  async #tendInbox(): Promise<void> {
    await answerPages(this.#api, this.deeds.answers)
    await continueBudgets(this.#api, [...this.#open], this.deeds.continues)
    const { items } = await this.#api.listInbox({ limit: 500 })
    // A part for a session on another host goes to another workspace.
    for (const { id, kind, detail } of items) {
      if (kind !== 'hold' || detail.reason !== 'workspace') continue
      await this.#api.answerItem(id, { decision: 'allow' }).catch(error => isConflict(error) || Promise.reject(error))
    }
    // A temporary session is archived only once its items are closed.
    const read = items.filter(({ kind }) => kind === 'result' || kind === 'attention')
    if (read.length > 0) await this.#api.dismissItems(read.map(({ id }) => id))
  }

  async #review(): Promise<void> {
    const relayId = (await this.#api.listInbox({ kind: 'review' })).items.find(item => item.relayId)?.relayId
    if (!relayId) return
    const { job } = toldOf(await this.#api.getRelay(relayId))
    const { head, state } = await this.#api.getDiff(relayId)
    if (state !== 'open' || !job) return
    if (this.#work.jobs.get(job)?.discarded) await this.#api.discardChanges(relayId)
    else await this.#api.mergeChanges(relayId, { head })
  }

  async #backUp(): Promise<void> {
    if (!this.#backupIsDue) return
    this.deeds.backups.push(await checkBackup(this.#api, this.#places.backup, [...this.#acknowledged]))
    this.#backupIsDue = false
  }
}
