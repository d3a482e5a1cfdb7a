// A plan is a named list of tasks, run as one chain. Running it again does only what is left.

import { HiveError } from '../../../lib/contract/errors.ts'
import type { Plan, PlanCheck, PlanRun, PlanSpec, RerunPlan } from '../../../lib/contract/plans.ts'
import { headlineOf } from '../../../lib/contract/text.ts'
import { isOpenState, USER } from '../../../lib/contract/vocabulary.ts'
import type { Engine } from '../../core/engine.ts'
import { idempotent } from '../../core/idempotency.ts'
import { resultView } from '../history/views.ts'
import type { BranchSetting } from '../landing/declare.ts'
import type { Landing } from '../landing/index.ts'
import type { Money } from '../money/index.ts'
import type { UnpricedWarnings } from '../money/unpriced.ts'
import type { Pools } from '../pools/index.ts'
import { normalize, quoted } from '../sessions/names.ts'
import type { Verify } from '../verify/index.ts'
import { type Decision, decide } from './decide.ts'
import { type Prepared, prepare } from './prepare.ts'
import { specOf } from './shape.ts'
import { start } from './start.ts'
import { type PlanRow, PlanTable, PlanTaskTable } from './tables.ts'

/** A `body` is a plan as JSON, not checked yet. A name may be given in any letter case. */
export type Plans = {
  /** What `run` would do. It stores nothing. */
  check(body: unknown): Promise<PlanCheck>
  run(body: unknown, idempotencyKey?: string): Promise<PlanRun>
  /** Runs a plan as it was last given. */
  rerun(name: string, options: RerunPlan, idempotencyKey?: string): Promise<PlanRun>
  /** The latest run first. */
  list(): Plan[]
  get(name: string): Plan
  /** As it was last given. */
  spec(name: string): PlanSpec
  /** Takes a plan that is over off the list, as retention would. Its runs stay in the history. */
  forget(name: string): void
}

type Needs = {
  engine: Engine
  pools: Pools
  money: Pick<Money, 'setBudget' | 'costOfChains'>
  verify: Verify
  landing: Landing
  unpricedWarnings: UnpricedWarnings
}

export function createPlans({ engine, pools, money, verify, landing, unpricedWarnings }: Needs): Plans {
  const { ledger, directory } = engine

  engine.use({
    on: {
      'task.created'(_tx, { id, retryOf }) {
        const task = retryOf ? ledger.table(PlanTaskTable).get(retryOf) : undefined
        if (!task) return
        ledger.table(PlanTaskTable).remove(task)
        const { plan, place, after, fingerprint } = task
        ledger.table(PlanTaskTable).add({ relayId: id, plan, id: task.id, place, after, fingerprint })
        ledger.table(PlanTable).announce(ledger.table(PlanTable).need(plan))
      },
    },
    showRelay(_snapshot, row, relay) {
      const task = row.sender === USER ? ledger.table(PlanTaskTable).get(row.id) : undefined
      if (task) relay.plan = { name: ledger.table(PlanTable).need(task.plan).name, task: task.id }
    },
    showChain(_snapshot, row, chain) {
      const plan = row.sender === USER ? ledger.table(PlanTable).ofRun(row.id, normalize(row.label)) : undefined
      if (plan) chain.plan = plan.name
    },
  })

  const rowOf = (name: string): PlanRow => ledger.table(PlanTable).named(name)

  const viewOf = ({ key, name, chainId }: PlanRow): Plan => ({
    name,
    chainId,
    startedAt: ledger.chains.need(chainId).createdAt,
    tasks: ledger
      .table(PlanTaskTable)
      .shown(key)
      .map(task => ({
        ...task,
        result: task.state === 'replied' ? resultView(engine.snapshot(), ledger.relays.get(task.relayId)) : undefined,
        landing: landing.landingOf(task.relayId),
      })),
    branch: landing.branchOf(name),
    earlierUsage: money.costOfChains(
      ledger
        .table(PlanTaskTable)
        .chainsOf(key)
        .filter(id => id !== chainId),
    ),
  })

  const once = idempotent(ledger, 'plan')

  /** Throws where the plan has a fault. Its branch is looked at only once the rest has none. */
  async function lookAt(
    spec: PlanSpec,
  ): Promise<Decision & { prepared: Prepared; branch: BranchSetting | null; cautions: string[] }> {
    const prepared = await prepare({ directory, pools, verify }, spec)
    const decision = decide(engine.snapshot(), prepared)
    const branch = await landing.check(prepared)
    const cautions = [...(branch?.warnings ?? []), ...(await unpricedWarnings(prepared.pools, spec.budget))]
    return { ...decision, prepared, branch, cautions }
  }

  /** Whether its tasks wait for the untouched code to pass. The commit that mends it must then reach their branch. */
  function waitsForBase(name: string): boolean {
    const chainId = ledger.table(PlanTable).get(normalize(name))?.chainId
    return chainId !== undefined && verify.waitsForBase(chainId)
  }

  async function run(spec: PlanSpec, idempotencyKey?: string): Promise<PlanRun> {
    let started: string[] = []
    let warnings: string[] = []
    await once(idempotencyKey, spec, async remember => {
      const { prepared, steps, branch, cautions } = await lookAt(spec)
      if (steps.some(step => step.starts) || waitsForBase(spec.name)) await landing.begin(spec.name, branch)
      return engine.run(tx => {
        const decision = decide(tx, prepared)
        start(tx, { pools, money, verify }, prepared, decision.steps)
        started = decision.steps.flatMap(({ starts, task }) => (starts ? task.id : []))
        warnings = [...decision.warnings, ...(started.length > 0 ? cautions : [])]
        return remember([], rowOf(spec.name).chainId)
      })
    })
    const plan = viewOf(rowOf(spec.name))
    return { ...plan, started, warnings }
  }

  return {
    async check(body) {
      const spec = specOf(body)
      const { prepared, steps, effects, warnings, cautions } = await lookAt(spec)
      const tasks = steps
        .toSorted((a, b) => a.task.place - b.task.place)
        .map(({ task: { id, to, text, after }, starts, reason }) => ({
          id,
          to,
          label: headlineOf(text),
          after: after.map(each => each.id),
          starts,
          reason,
        }))
      const folders = prepared.pools.map(({ name, workers }) => ({
        name,
        cwd: workers.kind === 'fresh' ? workers.cwd : null,
      }))
      return {
        name: spec.name,
        budget: spec.budget ?? null,
        tasks,
        pools: folders,
        effects,
        warnings: [...warnings, ...cautions],
      }
    },
    run: async (body, idempotencyKey) => run(specOf(body), idempotencyKey),
    rerun: async (name, { again }, idempotencyKey) =>
      run({ ...ledger.table(PlanTable).specOf(rowOf(name)), again }, idempotencyKey),
    list: () => ledger.table(PlanTable).latestFirst().map(viewOf),
    get: name => viewOf(rowOf(name)),
    spec: name => ledger.table(PlanTable).specOf(rowOf(name)),
    forget(name) {
      const row = rowOf(name)
      const { tasks, branch } = viewOf(row)
      if (tasks.some(({ state }) => isOpenState(state)) || branch?.state === 'open') {
        throw new HiveError(
          'INVALID_ARGUMENT',
          `The plan ${quoted(row.name)} is not over. Cancel its open tasks, and merge or discard its branch.`,
        )
      }
      engine.run(() => ledger.table(PlanTable).remove(row))
    },
  }
}
