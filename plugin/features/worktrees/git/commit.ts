// Commits what is in a worktree's folder.
// Not with `git add` and `git commit`: they run git inside any nested repository, under that repository's config.

import { withIndexCopy } from './files.ts'
import { refOf } from './repository.ts'
import { asInput, fields, type Git } from './run.ts'
import { gitDirOf, type Worktree } from './worktree.ts'

/** Each entry is two letters, a space and a path. The second letter compares the folder with the index. */
export const STATUS = [
  'status',
  '--porcelain',
  '-z',
  '--untracked-files=all',
  '--no-renames',
  '--ignore-submodules=all',
]

/** Never signed, since signing may ask for a passphrase when nobody is there. */
export async function makeCommit(git: Git, tree: string, parents: string[], message: string): Promise<string> {
  const args = ['commit-tree', '--no-gpg-sign', ...parents.flatMap(parent => ['-p', parent]), tree]
  return (await git(args, { input: `${message.replaceAll('\0', '')}\n` })).trim()
}

async function stageAll(git: Git, index: string, anyId: string): Promise<void> {
  const options = { index, encoding: 'latin1' } as const
  const update = async (flags: string[], lines: string[]): Promise<void> => {
    if (lines.length > 0) await git(['update-index', '-z', ...flags], { ...options, input: asInput(lines) })
  }
  const entered = new Set<string>()
  for (;;) {
    const entries = fields(await git(STATUS, options)).filter(entry => entry[1] !== ' ')
    const pathsOf = (wanted: (entry: string) => boolean): string[] =>
      entries.filter(wanted).map(entry => entry.slice(3))
    const nested = pathsOf(entry => entry.endsWith('/')).filter(folder => !entered.has(folder))
    if (nested.length === 0) {
      await update(
        ['--force-remove', '--stdin'],
        pathsOf(entry => entry[1] === 'D'),
      )
      return update(
        ['--add', '--remove', '--replace', '--stdin'],
        pathsOf(entry => entry[1] !== 'D' && !entry.endsWith('/')),
      )
    }
    // Git lists a nested repository's files as plain ones once the index has any entry in it. The next round drops it.
    for (const folder of nested) entered.add(folder)
    await update(
      ['--index-info'],
      nested.map(folder => `100644 ${anyId}\t${folder}.session-hive-placeholder`),
    )
  }
}

/** Gives the branch's last commit, which is a new one only if something changed. */
export async function commitWorktree(worktree: Worktree, git: Git, message: string): Promise<string> {
  const ref = refOf(worktree.branch)
  const [last, tree] = await Promise.all([
    git(['rev-parse', ref, `${ref}^{tree}`]),
    withIndexCopy(gitDirOf(worktree), async index => {
      await stageAll(git, index, worktree.start)
      return (await git(['write-tree'], { index })).trim()
    }),
  ])
  const [tip = '', tipTree] = last.split('\n')
  if (tree === tipTree) return tip
  const commit = await makeCommit(git, tree, [tip], message)
  await git(['update-ref', ref, commit, tip])
  return commit
}
