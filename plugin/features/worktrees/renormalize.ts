// Stores a change again where its branch has filters that it was not committed with. Merged as they are, git-crypt's
// files would be in the history unencrypted. The branch may have gained a rule since, and format 2 ran no filter at all.

import type { Context } from './context.ts'
import { type Change, editTree, makeCommit } from './git/change.ts'
import { type TreeEntry, treeChanges } from './git/diff.ts'
import { ATTRIBUTE_FILES, encrypts, filterOfEach, hasFilters, withFiltersOf } from './git/filters.ts'
import { type Checkout, findBranch, isPresent, openCheckout } from './git/repository.ts'
import { type Git, type OpenGit, readable } from './git/run.ts'
import { keepRefOf } from './git/worktree.ts'
import { updateCommit } from './rows.ts'
import { commitMessageOf, stackOf } from './stack.ts'
import { type CommitRow, commitsOf, type WorktreeRow, worktreesOf } from './tables.ts'

/** As `git add --renormalize`. `storedWith` has the filter that each path was stored with, where that is known. */
async function renormalized(
  git: Git,
  entries: TreeEntry[],
  storedWith: Map<string, string | undefined>,
): Promise<TreeEntry[]> {
  const files = entries.filter(({ mode }) => mode.startsWith('100'))
  const filters = await filterOfEach(git, files)
  const changed: TreeEntry[] = []
  for (const [at, entry] of files.entries()) {
    if (['unspecified', 'unset', storedWith.get(entry.path)].includes(filters[at])) continue
    const path = `--path=${readable(entry.path)}`
    const cleaned = async (how: string[]): Promise<string> => {
      const input = await git(['cat-file', ...how, entry.id], { encoding: 'latin1' })
      return (await git(['hash-object', '-w', '--stdin', path], { input, encoding: 'latin1' })).trim()
    }
    // A filter's output for a file that it never stored is only good for this test: git-crypt empties a short one.
    const isFiltered = (await cleaned(['--filters', path]).catch(() => null)) === entry.id
    if (!isFiltered) changed.push({ ...entry, id: await cleaned(['blob']) })
  }
  return changed
}

/** The commits whose attributes a change was stored with, if that is known, and should be stored with. */
type Attributes = { storedAt: string | null; wantedAt: string }

export const attributesDiffer = async (git: Git, one: string, other: string): Promise<boolean> =>
  (await git(['diff-tree', '-r', '--name-only', one, other, '--', ATTRIBUTE_FILES])) !== ''

async function filtersAt(
  git: OpenGit,
  checkout: Checkout,
  commit: string | null,
  entries: TreeEntry[],
): Promise<Map<string, string | undefined>> {
  const filters = commit ? await withFiltersOf(git, checkout, commit, then => filterOfEach(then, entries)) : null
  return new Map(entries.map(({ path }, at) => [path, filters?.[at]]))
}

/** Gives the change as it must be to go `onto` a commit. One that needs nothing keeps its commits. */
export async function renormalizeChange(
  git: OpenGit,
  checkout: Checkout,
  { start, end, message }: Change & { message: string },
  { storedAt, wantedAt }: Attributes,
  onto = wantedAt,
): Promise<Change> {
  const changes = await treeChanges(git, start, end)
  const entries = changes.map(({ after }) => after)
  const storedWith = await filtersAt(git, checkout, storedAt, entries)
  // A file that the branch still holds unfiltered must stay so in the change's start, or the two would conflict.
  const differing = new Set((await treeChanges(git, start, onto)).map(({ after }) => after.path))
  const replaced = changes.flatMap(({ before }) => (differing.has(before.path) ? before : []))
  const [before = [], after = []] =
    (await withFiltersOf(git, checkout, wantedAt, async now => [
      await renormalized(now, replaced, storedWith),
      await renormalized(now, entries, storedWith),
    ])) ?? []
  if (before.length + after.length === 0) return { start, end }
  const base =
    before.length > 0 ? await makeCommit(git, await editTree(git, start, before), start, 'Apply filters') : start
  return { start: base, end: await makeCommit(git, await editTree(git, end, after), base, message) }
}

/** The files that these changes store in plain text, although the wanted attributes would encrypt them. */
export async function unencryptedIn(
  git: OpenGit,
  checkout: Checkout,
  changes: Change[],
  { storedAt, wantedAt }: Attributes,
): Promise<string[]> {
  if (storedAt && !(await attributesDiffer(git, storedAt, wantedAt))) return []
  const entries: TreeEntry[] = []
  for (const { start, end } of changes) for (const { after } of await treeChanges(git, start, end)) entries.push(after)
  const storedWith = await filtersAt(git, checkout, storedAt, entries)
  const plain = await withFiltersOf(git, checkout, wantedAt, async now => {
    const filters = await filterOfEach(now, entries)
    const secrets = entries.filter((_, at) => encrypts(filters[at]))
    return renormalized(now, secrets, storedWith)
  })
  return [...new Set(plain?.map(({ path }) => readable(path)))]
}

async function renormalizeOne(context: Context, git: OpenGit, row: CommitRow, into?: string): Promise<void> {
  const { ledger, engine } = context
  const { relayId, start, base, head } = row
  if (!start || !base || !head) return
  const worktree = worktreesOf(ledger).need(row.folder)
  const { checkout } = worktree
  const tip = (await findBranch(git, into ?? worktree.target))?.tip ?? base
  // A task that began under format 2 has no start time.
  const isOld = start.at === 0
  if (!isOld && !(await attributesDiffer(git, start.root, tip))) return
  const step = { start: base, end: head, message: commitMessageOf(context, row) }
  const change = await renormalizeChange(git, checkout, step, { storedAt: isOld ? null : start.root, wantedAt: tip })
  const fields = { base: change.start, head: change.end, start: { ...start, at: start.at || 1 } }
  if (change.end !== head) await git(['update-ref', keepRefOf(worktree, relayId), change.end])
  engine.run(tx => {
    const current = commitsOf(ledger).need(relayId)
    if (current.head === head) updateCommit(context, tx, current, fields)
  })
}

/** For these tasks and all that they were built on, while undecided. `into` is a branch in place of each one's target. */
export async function renormalize(context: Context, tasks: CommitRow[], into?: string): Promise<void> {
  const { ledger } = context
  const { layers } = stackOf(ledger, tasks, '', ['open', 'sent-back'])
  const checkoutOf = ({ folder }: CommitRow): WorktreeRow['checkout'] => worktreesOf(ledger).need(folder).checkout
  const rows = layers.map(({ row }) => row).filter(row => isPresent(checkoutOf(row)))
  for (const group of Map.groupBy(rows, row => checkoutOf(row).gitDir).values()) {
    const git = await openCheckout(checkoutOf(group[0] as CommitRow))
    if (hasFilters(git)) for (const row of group) await renormalizeOne(context, git, row, into)
  }
}
