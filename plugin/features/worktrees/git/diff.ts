// What differs between two commits. Run it in the checkout, where no attribute of a worker's can hide a change.

import type { Changes, DiffFile } from '../../../../lib/contract/changes.ts'
import { asInput, fields, type Git } from './run.ts'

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

export function sizeOfFiles(files: DiffFile[]): Pick<Changes, 'fileCount' | 'additions' | 'deletions'> {
  const sum = (key: 'additions' | 'deletions'): number => files.reduce((total, file) => total + file[key], 0)
  return { fileCount: files.length, additions: sum('additions'), deletions: sum('deletions') }
}

export async function patchOf(git: Git, base: string, head: string): Promise<{ patch: string; truncated: boolean }> {
  const args = ['-c', `core.bigFileThreshold=${MAX_FILE_BYTES}`, ...DIFF, '--patch', base, head]
  const bytes = await git(args, { cutAt: MAX_PATCH_BYTES, encoding: 'latin1' })
  const truncated = bytes.length >= MAX_PATCH_BYTES
  const wholeFiles = truncated ? bytes.slice(0, bytes.lastIndexOf('\ndiff --git ') + 1) : bytes
  return { patch: Buffer.from(wholeFiles, 'latin1').toString(), truncated }
}

/** A path as it is on one side of a diff. `path` is read as `latin1`, and the mode of a missing one is all zeros. */
export type TreeEntry = { path: string; mode: string; id: string }

/** Reads the output of a diff with `--raw -z` and no renames. */
export function rawChanges(output: string): { before: TreeEntry; after: TreeEntry }[] {
  const parts = fields(output)
  return Array.from({ length: parts.length / 2 }, (_, at) => {
    const [oldMode = '', mode = '', oldId = '', id = ''] = (parts[2 * at] as string).slice(1).split(' ')
    const path = parts[2 * at + 1] as string
    return { before: { path, mode: oldMode, id: oldId }, after: { path, mode, id } }
  })
}

export const treeChanges = async (git: Git, from: string, to: string): Promise<ReturnType<typeof rawChanges>> =>
  rawChanges(await git(['diff-tree', '-r', '-z', '--ignore-submodules=none', from, to], { encoding: 'latin1' }))

export async function setEntries(git: Git, index: string, entries: TreeEntry[]): Promise<void> {
  if (entries.length === 0) return
  const input = asInput(entries.map(({ path, mode, id }) => `${mode} ${id}\t${path}`))
  await git(['update-index', '-z', '--index-info'], { index, input, encoding: 'latin1' })
}
