// What differs between two commits. Run it in the checkout, where no attribute of a worker's can hide a change.

import type { DiffFile } from '../../../../lib/contract/changes.ts'
import { fields, type Git } from './run.ts'

const DIFF = ['diff-tree', '-r', '--find-renames', '--no-ext-diff', '--no-textconv', '--ignore-submodules=none']

/** The lines of a larger file are left out of a patch, so that it does not crowd out the other files. */
const MAX_FILE_BYTES = 1_000_000
const MAX_PATCH_BYTES = 5_000_000

const STATUSES: Record<string, DiffFile['status']> = { A: 'added', D: 'deleted', R: 'renamed' }

export async function changedFiles(git: Git, base: string, head: string): Promise<DiffFile[]> {
  const output = fields(await git([...DIFF, '-z', '--raw', '--numstat', base, head])).values()
  const next = (): string => output.next().value ?? ''
  // First comes each file's status with its paths, then each file's counts, in the same order.
  const named: Pick<DiffFile, 'status' | 'oldPath' | 'path'>[] = []
  let field = next()
  for (; field.startsWith(':'); field = next()) {
    const status = STATUSES[field.charAt(field.lastIndexOf(' ') + 1)] ?? 'modified'
    named.push({ status, ...(status === 'renamed' && { oldPath: next() }), path: next() })
  }
  return named.map(file => {
    const [added, deleted] = field.split('\t')
    // A rename's counts are followed by its two paths again.
    if (file.status === 'renamed') for (const _ of [file.oldPath, file.path]) next()
    field = next()
    return { ...file, additions: Number(added) || 0, deletions: Number(deleted) || 0, binary: added === '-' }
  })
}

export async function patchOf(git: Git, base: string, head: string): Promise<{ patch: string; truncated: boolean }> {
  const args = ['-c', `core.bigFileThreshold=${MAX_FILE_BYTES}`, ...DIFF, '--patch', base, head]
  const bytes = await git(args, { cutAt: MAX_PATCH_BYTES, encoding: 'latin1' })
  const truncated = bytes.length >= MAX_PATCH_BYTES
  const wholeFiles = truncated ? bytes.slice(0, bytes.lastIndexOf('\ndiff --git ') + 1) : bytes
  return { patch: Buffer.from(wholeFiles, 'latin1').toString(), truncated }
}

/** The commit from which `head` differs by just what a merge into `tip` would bring. Null where they share none. */
export async function mergeBase(git: Git, tip: string, head: string): Promise<string | null> {
  return (await git(['merge-base', tip, head], { mayExitWith1: true })).trim() || null
}
