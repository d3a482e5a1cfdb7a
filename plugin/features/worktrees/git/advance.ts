// Moves a branch of the person's checkout forward, with its files, so that a kill at any point can be repaired.
// The order is: a note of the move, the files, the branch, the index. Until the branch has moved, a repair undoes.

import { readFile, readlink, rm, rmdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { HiveError, messageOf } from '../../../../lib/contract/errors.ts'
import { treeChanges } from './diff.ts'
import { entryAt, fileAt, linkTest, removeIndexCopy, stepsOf, withIndexCopy } from './files.ts'
import { withCheckoutFilters } from './filters.ts'
import { type Checkout, commitOf, refOf } from './repository.ts'
import { asInput, type Git, openGit, readable } from './run.ts'
import { touchedPaths } from './uncommitted.ts'

export type Advance = { branch: string; from: string; to: string; checkedOut: boolean }

const LOCK_TEXT = 'Session Hive is merging. If it was killed, it removes this file when it next starts.\n'
const LOCK_WAIT = { tries: 20, pauseMs: 100 }

const noteOf = ({ gitDir }: Checkout): string => join(gitDir, 'session-hive-merge.json')
const lockOf = ({ gitDir }: Checkout): string => join(gitDir, 'index.lock')
const textAt = (path: string): Promise<string | null> => readFile(path, 'utf8').catch(() => null)

/** Keeps the person's own git out, as git would. An editor's `git status` holds the lock for a moment, so it waits. */
async function lockIndex(checkout: Checkout): Promise<void> {
  for (let tries = 0; tries < LOCK_WAIT.tries; tries++) {
    try {
      return await writeFile(lockOf(checkout), LOCK_TEXT, { flag: 'wx' })
    } catch (fault) {
      const { code, syscall } = fault as NodeJS.ErrnoException
      // A full disk lets the file be made and not written. No repair would know an empty lock for ours.
      if (syscall === 'write') await rm(lockOf(checkout))
      if (code !== 'EEXIST') throw fault
      await sleep(LOCK_WAIT.pauseMs)
    }
  }
  const message = `Another git is at work in ${checkout.folder}. Let it finish or, if none runs, delete ${lockOf(checkout)}.`
  throw new HiveError('CHECKOUT_DIRTY', message)
}

/** Whether a file holds what the merge writes there, or the beginning of that. Anything else is the person's. */
async function isFromMerge(git: Git, file: string, blob: string): Promise<boolean> {
  const entry = await entryAt(file)
  if (!entry || entry.isDirectory()) return false
  const isLink = entry.isSymbolicLink()
  // It fails for a file that the merge deletes.
  const merged = await git(['cat-file', isLink ? 'blob' : '--filters', blob], { encoding: 'latin1' }).catch(() => null)
  return merged?.startsWith(await (isLink ? readlink(file, 'latin1') : readFile(file, 'latin1'))) ?? false
}

/** The files that the merge has written. One git hashes them all, and only those that match neither side are read. */
async function writtenFiles({ folder }: Checkout, git: Git, { from, to }: Advance): Promise<string[]> {
  const isBehindLink = linkTest(folder)
  const found = await Promise.all(
    (await treeChanges(git, from, to)).map(async ({ before, after }) => {
      // A link that the merge wrote can stand where a folder was. What lies behind it is not ours.
      const entry = (await isBehindLink(after.path)) ? null : await entryAt(fileAt(folder, after.path))
      return entry ? [{ before, after, hashable: entry.isFile() && !/^"|[\n\r]/.test(after.path) }] : []
    }),
  )
  const hashable = found.flat().flatMap(({ after, hashable }) => (hashable ? after.path : []))
  const input = hashable.map(path => `${path}\n`).join('')
  const ids = (await git(['hash-object', '--stdin-paths'], { input, encoding: 'latin1' })).split('\n')
  const idOf = new Map(hashable.map((path, at) => [path, ids[at]]))
  const written: string[] = []
  for (const { before, after } of found.flat()) {
    const [id, path] = [idOf.get(after.path), readable(after.path)]
    if (id === after.id || (id !== before.id && (await isFromMerge(git, join(folder, path), `${to}:${path}`))))
      written.push(after.path)
  }
  return written
}

async function undoFiles(checkout: Checkout, git: Git, move: Advance, touched: string[]): Promise<void> {
  const written = await writtenFiles(checkout, git, move)
  await Promise.all(written.map(path => rm(fileAt(checkout.folder, path))))
  // Deepest first. `rmdir` refuses a folder that still holds something.
  const folders = [...new Set(written.flatMap(path => stepsOf(path).slice(0, -1)))].sort().reverse()
  for (const path of folders) await rmdir(fileAt(checkout.folder, path)).catch(() => {})
  // It writes only files that are missing, and exits with 1 for the others.
  const restore = ['checkout-index', '--quiet', '--index', '-z', '--stdin']
  await git(restore, { input: asInput(touched), encoding: 'latin1', mayExitWith1: true })
}

/** Finishes or undoes a move that was cut short. It does nothing where there was none. */
export async function repairCheckout(checkout: Checkout): Promise<void> {
  if ((await textAt(lockOf(checkout))) === LOCK_TEXT) {
    await removeIndexCopy(checkout.gitDir)
    await rm(lockOf(checkout))
  }
  const note = await textAt(noteOf(checkout))
  if (note) {
    const move: Advance = JSON.parse(note)
    const { branch, from, to, checkedOut } = move
    for (const lock of [join(checkout.commonDir, `${refOf(branch)}.lock`), join(checkout.gitDir, 'HEAD.lock')]) {
      const text = await textAt(lock)
      if (text !== null && `${to}\n`.startsWith(text)) await rm(lock)
    }
    const git = await withCheckoutFilters(await openGit(checkout), checkout, from)
    const touched = checkedOut ? await touchedPaths(git, from, to) : []
    if (touched.length > 0 && (await commitOf(git, 'HEAD')) === to) {
      const reset = ['--literal-pathspecs', 'reset', '--quiet', '--pathspec-from-file=-', '--pathspec-file-nul', to]
      await git(reset, { input: asInput(touched), encoding: 'latin1' })
    } else if (touched.length > 0) await undoFiles(checkout, git, move, touched)
  }
  await rm(noteOf(checkout), { force: true })
}

export async function advance(checkout: Checkout, git: Git, move: Advance): Promise<void> {
  const { branch, from, to, checkedOut } = move
  const writeNote = (): Promise<void> => writeFile(noteOf(checkout), JSON.stringify(move))
  const moveBranch = (): Promise<string> => git(['update-ref', '-m', 'merge: Session Hive', refOf(branch), to, from])
  await lockIndex(checkout)
  try {
    if (checkedOut) {
      await withIndexCopy(checkout.gitDir, async index => {
        await git(['update-index', '-q', '--ignore-submodules', '--refresh'], { index, mayExitWith1: true })
        // Git also knows of edits that its status hides, as in a file marked `assume-unchanged`.
        await git(['read-tree', '--dry-run', '-m', '-u', from, to], { index }).catch(fault => {
          const message = `The merge would touch uncommitted work, so nothing was changed. ${messageOf(fault)}`
          throw new HiveError('CHECKOUT_DIRTY', message)
        })
        await writeNote()
        await git(['read-tree', '-m', '-u', from, to], { index })
        await moveBranch()
      })
    } else await writeNote().then(moveBranch)
    await rm(noteOf(checkout))
  } finally {
    await repairCheckout(checkout)
  }
}
