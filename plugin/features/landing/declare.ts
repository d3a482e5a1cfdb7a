// A plan's `into` and `base`: what is refused before any work starts, and the making of the branch.

import { type Fault, HiveError } from '../../../lib/contract/errors.ts'
import type { PlanSpec } from '../../../lib/contract/plans.ts'
import type { Transaction } from '../../core/public.ts'
import { planRefusal } from '../plans/refusal.ts'
import { PlanTable } from '../plans/tables.ts'
import type { Target } from '../plans/target.ts'
import { keyOf, poolAt } from '../pools/directory.ts'
import type { CheckedPool } from '../pools/index.ts'
import { normalize, quoted } from '../sessions/names.ts'
import { workersAt } from '../verify/refusals.ts'
import { type Checkout, contains, isPresent, openCheckout, refOf } from '../worktrees/git/repository.ts'
import type { Git } from '../worktrees/git/run.ts'
import { originsOf, worktreesOf } from '../worktrees/tables.ts'
import { makeMove, notOurs, readBranch, readRef, wasMadeByHive } from './branch.ts'
import { originOf } from './checks.ts'
import type { Context } from './context.ts'
import { closeReview } from './rows.ts'
import { followPerson } from './standing.ts'
import { type BranchRow, branchesOf, type LandingPool, landingsOf, NO_SIZE } from './tables.ts'
import { checkedOutText } from './wording.ts'

/** A plan with its pools and targets looked up. */
export type Declared = { spec: PlanSpec; pools: CheckedPool[]; targets: Map<string, Target> }

/** `from` is the branch's tip now. With `anewAt`, the branch is made at that commit of its base. */
export type BranchSetting = Pick<BranchRow, 'name' | 'base' | 'checkout' | 'pools'> & {
  from: string | null
  anewAt: string | null
  warnings: string[]
}

function refuse(path: Fault['path'], message: string): never {
  throw planRefusal([{ path, message }])
}

const refuseAt =
  (...path: Fault['path']) =>
  (fault: unknown): never => {
    if (fault instanceof HiveError && fault.code !== 'HIVE_OFF') refuse(path, fault.message)
    throw fault
  }

/** Refuses workers elsewhere. Gives a warning for each target whose work could be taken to land, and does not. */
function checkTargets({ engine, ledger }: Context, { spec, targets }: Declared): string[] {
  const snapshot = engine.snapshot()
  const warnings: string[] = []
  for (const [to, target] of targets) {
    if ('refusal' in target) continue
    const workers = 'pool' in target ? target.pool.workers : workersAt(snapshot, target.id)
    const members = workers.kind === 'named' ? workers.members : []
    const remote = members.find(id => snapshot.agents.runsElsewhere(id))
    if (remote) {
      refuse(
        ['tasks', spec.tasks.findIndex(task => task.to === to), 'to'],
        `${quoted(snapshot.titleOf(remote))} runs on another host, and "into" works only for workers on this one. Run the plan on that host, or leave out "into".`,
      )
    }
    if (workers.kind === 'fresh' && workers.worktree) continue
    const fate = members.some(id => worktreesOf(ledger).of(id)) ? 'gets its own review' : 'stays in its folder'
    warnings.push(`${quoted(to)} is no pool with worktrees, so what it changes ${fate}, and does not land.`)
  }
  return warnings
}

async function findPools(context: Context, declared: Declared): Promise<Pick<BranchRow, 'checkout' | 'pools'>> {
  const stored = [...declared.targets.values()].flatMap(target =>
    'id' in target ? (poolAt(context.ledger, target.id) ?? []) : [],
  )
  const pools: LandingPool[] = []
  let first: { name: string; checkout: Checkout } | undefined
  for (const { name, workers, verifiers } of [...declared.pools, ...stored]) {
    if (workers.kind !== 'fresh' || !workers.worktree) continue
    const { cwd } = workers
    // Any target will do, as only the folder's place is asked for.
    const { checkout, subfolder } = await context.worktrees.changes
      .originOf(cwd, { target: 'HEAD' })
      .catch(refuseAt('into'))
    first ??= { name, checkout }
    if (checkout.commonDir !== first.checkout.commonDir) {
      refuse(
        ['into'],
        `One branch needs one repository, but the pool ${quoted(first.name)} works in ${first.checkout.folder} and ${quoted(name)} in ${checkout.folder}. Make a plan for each.`,
      )
    }
    pools.push({ key: keyOf(name), cwd, subfolder, setup: verifiers.setup, check: verifiers.check })
  }
  if (first) return { checkout: first.checkout, pools }
  refuse(
    ['into'],
    'Only the work of a pool with worktrees can land on a branch. Give a pool "worktree: true", or leave out "into".',
  )
}

async function checkName(git: Git, name: string): Promise<void> {
  const isValid = await git(['check-ref-format', refOf(name)]).then(
    () => !/^(-|refs\/|HEAD$|@$)/.test(name),
    () => false,
  )
  if (!isValid) refuse(['into'], `${quoted(name)} cannot be the name of a git branch. Use one such as hive/nightly.`)
  // Git keeps branches as paths, on file systems of which some ignore letter case.
  const path = `${name.toLowerCase()}/`
  const clash = (await git(['for-each-ref', '--format=%(refname:strip=2)', 'refs/heads'])).split('\n').find(other => {
    const otherPath = `${other.toLowerCase()}/`
    return other && other !== name && (path.startsWith(otherPath) || otherPath.startsWith(path))
  })
  if (clash) refuse(['into'], `Git cannot have a branch ${name} beside the branch ${clash}. Give "into" another name.`)
}

const holdsWork = ({ state, start, head }: BranchRow): boolean => state === 'open' && start !== head

const isInUse = ({ ledger }: Context, row: BranchRow): boolean => holdsWork(row) || landingsOf(ledger).anyOpen(row.plan)

/** A branch that exists is made anew only if nothing on it would be lost. */
async function checkOwner(context: Context, git: Git, plan: string, setting: BranchSetting): Promise<void> {
  const { name, checkout, from, anewAt } = setting
  const owners = branchesOf(context.ledger)
    .all()
    .filter(row => row.name === name && row.checkout.commonDir === checkout.commonDir)
  const other = owners.find(row => row.plan !== plan && isInUse(context, row))
  if (other) {
    const title = context.ledger.table(PlanTable).get(other.plan)?.name ?? other.plan
    refuse(['into'], `The plan ${quoted(title)} has work on ${name}. Merge that first, or give "into" another name.`)
  }
  if (!from || !anewAt || owners.some(row => row.head === from)) return
  if (!(await wasMadeByHive(git, name))) refuse(['into'], notOurs(name))
  if (await contains(git, anewAt, from)) return
  refuse(
    ['into'],
    `${name} has commits that ${setting.base} lacks, and no plan knows of. Merge or rename it, or give "into" another name.`,
  )
}

/** Refuses a plan whose branch could not work. Null for one without `into`. It makes no branch. */
export async function checkBranch(context: Context, declared: Declared): Promise<BranchSetting | null> {
  const { ledger, worktrees } = context
  const { into: name, base: wantedBase, name: title } = declared.spec
  const plan = normalize(title)
  if (wantedBase && !name)
    refuse(['base'], '"base" is the branch that "into" is made from. Add "into", or leave it out.')
  const known = branchesOf(ledger).get(plan)
  if (known && isPresent(known.checkout)) {
    // A branch that is no longer the hive's is refused below, if the plan still names it.
    await followPerson(context, plan).catch(fault => fault?.code === 'OTHER_BRANCH' || Promise.reject(fault))
  }
  const earlier = branchesOf(ledger).get(plan)
  const inUse = earlier && isInUse(context, earlier) ? earlier : undefined
  const refuseChange = (key: string, { name, base, checkout }: BranchRow): never =>
    refuse(
      [key],
      `This plan has unmerged work or open tasks on ${name}, from ${base} in ${checkout.folder}. Keep that, or first merge or discard it: session-hive merge --plan ${quoted(title)}`,
    )
  if (inUse && inUse.name !== name) refuseChange('into', inUse)
  if (!name) return null

  const warnings = checkTargets(context, declared)
  const { checkout, pools } = await findPools(context, declared)
  if (inUse && inUse.checkout.commonDir !== checkout.commonDir) refuseChange('into', inUse)
  if (inUse && wantedBase && wantedBase !== inUse.base) refuseChange('base', inUse)
  const git = await openCheckout(checkout)
  await checkName(git, name)
  const { tip: from, checkedOutAt } = await readRef(git, name)
  if (checkedOutAt) {
    const isOurs = await wasMadeByHive(git, name)
    const fix = `Give "into" a new name, such as hive/nightly. You merge it into ${name} in the morning.`
    refuse(
      ['into'],
      isOurs
        ? checkedOutText(name, checkedOutAt)
        : `${name} is checked out in ${checkedOutAt}, and is not the hive's. ${fix}`,
    )
  }
  if (inUse && holdsWork(inUse)) {
    if (from && from !== inUse.head) refuse(['into'], notOurs(name))
    if (!from) warnings.push(`The branch ${name} was deleted before it was merged, and is made again with its work.`)
    return { name, base: inUse.base, checkout: inUse.checkout, pools, from, anewAt: null, warnings }
  }

  const { cwd } = pools[0] as LandingPool
  const base = wantedBase ?? inUse?.base ?? (await worktrees.changes.originOf(cwd, {}).catch(refuseAt('base'))).target
  if (base === name)
    refuse(['into'], `"into" and "base" are both ${name}. Give "into" a new name, such as hive/nightly.`)
  const anewAt = (await readRef(git, base)).tip
  if (!anewAt)
    refuse(['base'], `There is no branch ${quoted(base)} in ${checkout.folder}. Name a local one, or leave out "base".`)
  const setting = { name, base, checkout, pools, from, anewAt, warnings }
  await checkOwner(context, git, plan, setting)
  return setting
}

function forget(tx: Transaction, row: BranchRow): void {
  closeReview(tx, row.plan)
  branchesOf(tx.ledger).remove(row)
}

/** Readies the branch for a run that starts tasks. */
export function makeBranch(context: Context, plan: string, setting: BranchSetting | null): Promise<void> {
  const { ledger, engine, moving } = context
  const branches = branchesOf(ledger)
  return moving.run(plan, async () => {
    const earlier = branches.get(plan)
    if (!setting) {
      if (earlier) engine.run(tx => forget(tx, earlier))
      return
    }
    const { from, anewAt, warnings: _, ...fields } = setting
    // A task of an earlier run may have landed since the plan was checked.
    if (!anewAt || (earlier && holdsWork(earlier))) {
      engine.run(() => branches.update(branches.need(plan), { pools: fields.pools }))
      await readBranch(context, plan, true)
      return
    }
    engine.run(tx => {
      const at = from ?? anewAt
      const blank = { start: at, head: at, passed: at, size: NO_SIZE, conflicts: false, move: null, lastMerge: null }
      for (const row of branches.all()) {
        const isSame = row.name === fields.name && row.checkout.commonDir === fields.checkout.commonDir
        if (row.plan === plan || isSame) forget(tx, row)
      }
      branches.add({ plan, ...fields, ...blank, state: 'open', reviewId: null })
    })
    const move = { from, to: anewAt, fields: { state: 'open', start: anewAt } } as const
    if (!(await makeMove(context, await openCheckout(fields.checkout), plan, move)))
      throw new HiveError('OTHER_COMMIT', `${fields.name} changed while the plan was checked. Run it again.`)
    // Tasks that wait behind a failed check of the old base start from the new one.
    engine.run(() => {
      for (const { relayId, subfolder } of landingsOf(ledger).inState(plan, 'pending')) {
        const noted = originsOf(ledger).get(relayId)
        if (noted)
          originsOf(ledger).update(noted, { origin: { ...originOf(branches.need(plan)), subfolder: subfolder ?? '' } })
      }
    })
  })
}
