// The library's maintainer runs one plan after another, uses git meanwhile, and merges each plan's branch.

import { appendFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import type { HiveClient, Relay } from '../../../../lib/api/index.ts'
import { chance, pick } from '../../plan.ts'
import type { Chore } from '../../rig.ts'
import { type Continue, continueBudgets } from '../budgets.ts'
import type { Provider } from '../provider.ts'
import { git } from '../repository.ts'
import { branchOf, type Change, type Kind, planChanges, specOf } from './changes.ts'
import { DRAFT } from './history.ts'
import type { Said } from './model.ts'

/** The maintainer uses git each time that the model has taken this many steps. */
const STEPS_PER_GIT_USE = 5
const LOOK_AT_BRANCH_MS = 500

/** A task's outcome, as the maintainer is shown it. */
export type Shown = { outcome: string; text: string; verification: Relay['verification'] }

export type Upkeep = {
  /** By change, what was shown as its plan ended. */
  shown: Map<string, Shown>
  continues: Continue[]
  /** The files that the maintainer committed on `main`. */
  committed: string[]
  draft: string
  /** The landed changes that were dropped before the merge. */
  dropped: Set<string>
  gitUses: number
}

type Run = { plan: string; changes: Change[]; chainId?: string; toDrop?: Change[] }

const shownOf = ({ state, error, reply, verification }: Relay): Shown => ({
  outcome: error?.code ?? state,
  text: reply?.text ?? error?.message ?? '',
  verification,
})

export class Maintainer {
  readonly upkeep: Upkeep = {
    shown: new Map(),
    continues: [],
    committed: [],
    draft: '',
    dropped: new Set(),
    gitUses: 0,
  }
  readonly plans: string[] = []
  readonly #seed: string
  readonly #kinds: readonly Kind[]
  readonly #api: HiveClient
  readonly #folder: string
  readonly #changes: Map<string, Change>
  readonly #said: Said[]
  readonly #relayIds = new Map<string, string>()
  #run: Run | undefined

  /** `changes` gains those of each plan, before it is run. */
  constructor(
    { seed, kinds }: { seed: string; kinds: readonly Kind[] },
    api: HiveClient,
    folder: string,
    { changes, said }: Pick<Provider, 'changes' | 'said'>,
  ) {
    this.#seed = seed
    this.#kinds = kinds
    this.#api = api
    this.#folder = folder
    this.#changes = changes
    this.#said = said
    writeFileSync(join(folder, DRAFT), '')
  }

  get isDone(): boolean {
    return !this.#run
  }

  /** Plans are started while `wantsMore` says so. A deed that is cut short is repeated the next time. */
  chores(wantsMore: () => boolean): Chore[] {
    const runs = (): Run[] => (this.#run ? [this.#run] : [])
    return [() => this.#goOn(wantsMore), () => continueBudgets(this.#api, runs(), this.upkeep.continues)]
  }

  /** The outcomes of one plan's tasks, or of all. */
  async read(changes: Iterable<Change> = this.#changes.values()): Promise<Map<string, Shown>> {
    const shown = new Map<string, Shown>()
    for (const { id } of changes) shown.set(id, shownOf(await this.#api.getRelay(this.#relayIds.get(id) as string)))
    return shown
  }

  async #goOn(wantsMore: () => boolean): Promise<void> {
    if (!this.#run && wantsMore()) this.#run = this.#nextRun()
    const run = this.#run
    if (!run) return
    if (!run.chainId) return this.#start(run)
    if (!run.toDrop && !(await this.#api.getPlan(run.plan)).branch?.reviewId) return this.#workWithGit(run)
    await this.#review(run)
    this.#run = undefined
  }

  #nextRun(): Run {
    const changes = planChanges(this.#seed, this.plans.length + 1, this.#kinds)
    const { plan } = changes[0] as Change
    for (const change of changes) this.#changes.set(change.id, change)
    this.plans.push(plan)
    return { plan, changes }
  }

  async #start(run: Run): Promise<void> {
    const spec = specOf(run.plan, run.changes, this.#folder)
    const { chainId, tasks } = await this.#api.runPlan(spec, { idempotencyKey: run.plan })
    for (const { id, relayId } of tasks) this.#relayIds.set(id, relayId)
    run.chainId = chainId
  }

  /** Drops what failed and the sequel, which has landed, and merges the rest. */
  async #review(run: Run): Promise<void> {
    if (!run.toDrop) {
      const shown = await this.read(run.changes)
      for (const [id, each] of shown) this.upkeep.shown.set(id, each)
      const unwanted = run.changes.find(({ kind }) => kind === 'sequel')
      if (unwanted) this.upkeep.dropped.add(unwanted.id)
      run.toDrop = run.changes.filter(change => change === unwanted || shown.get(change.id)?.outcome !== 'replied')
    }
    for (const { id } of [...run.toDrop]) {
      await this.#api.dropTask(run.plan, { task: id })
      run.toDrop.shift()
    }
    await this.#api.mergePlan(run.plan, {})
  }

  async #workWithGit({ plan }: Run): Promise<void> {
    if (this.#said.length <= this.upkeep.gitUses * STEPS_PER_GIT_USE) return
    const [folder, use] = [this.#folder, ++this.upkeep.gitUses]
    appendFileSync(join(folder, DRAFT), `Line ${use}\n`)
    this.upkeep.draft += `Line ${use}\n`
    const deed = use === 1 ? 'commit' : pick(['commit', 'look', 'pack'], chance(this.#seed, use, 'git'))
    if (deed === 'commit') {
      const file = `diary-${use}.txt`
      writeFileSync(join(folder, file), 'Written overnight\n')
      git(folder, 'add', file)
      git(folder, 'commit', '-qm', `Write ${file}`)
      this.upkeep.committed.push(file)
    } else if (deed === 'pack') git(folder, 'repack', '-qd')
    else if (git(folder, 'branch', '--list', branchOf(plan)).length > 0) {
      git(folder, 'switch', '-q', branchOf(plan))
      await setTimeout(LOOK_AT_BRANCH_MS)
      git(folder, 'switch', '-q', 'main')
    }
  }
}
