import { execFile } from 'node:child_process'
import { mkdir, mkdtemp, realpath, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { monitorEventLoopDelay } from 'node:perf_hooks'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import { commitWork } from '../../plugin/features/worktrees/git/commit.ts'
import { changedFiles } from '../../plugin/features/worktrees/git/diff.ts'
import { listIgnored } from '../../plugin/features/worktrees/git/ignored.ts'
import { findOrigin } from '../../plugin/features/worktrees/git/repository.ts'
import { gitIn } from '../../plugin/features/worktrees/git/run.ts'
import { openWorktree, planWorktree, registerWorktree } from '../../plugin/features/worktrees/git/worktree.ts'
import { alternate, compare, mapValues, median, target } from '../figures.ts'
import { type Measure, timed } from '../lab.ts'

const IDENTITY = ['-c', 'user.name=Bench', '-c', 'user.email=bench@example.com', '-c', 'commit.gpgsign=false']
const FILES_PER_FOLDER = 100
const EDITS = 10

/** Git reads every file again that is as new as its index, to the second. A real task lasts longer than that. */
const TASK_MS = 1100

export const git = (cwd: string, ...args: string[]): Promise<unknown> =>
  promisify(execFile)('git', [...IDENTITY, ...args], { cwd })

type Made = { folder: string; commit(): Promise<unknown> }

export async function createRepository(folder: string, files: number): Promise<void> {
  for (let file = 0; file < files; file++) {
    const parent = join(folder, `part-${Math.floor(file / FILES_PER_FOLDER)}`)
    await mkdir(parent, { recursive: true })
    await writeFile(join(parent, `${file}.ts`), `export const value = ${file}\n`.repeat(40))
  }
  await git(folder, 'init', '--quiet')
  await git(folder, 'add', '--all')
  await git(folder, '-c', 'gc.auto=0', 'commit', '--quiet', '--message', 'Start')
  await git(folder, 'gc', '--quiet')
}

export const worktree: Measure = async lab => {
  const top = await realpath(await mkdtemp(join(tmpdir(), 'session-hive-bench-')))
  const checkout = join(top, 'checkout')
  const sides: Record<'hive' | 'bare git', (name: string) => Promise<Made>> = {
    async hive(name) {
      const made = await planWorktree(await findOrigin(checkout), top, name)
      await registerWorktree(made)
      await openWorktree(made)
      async function commit(): Promise<unknown> {
        const own = await openWorktree(made)
        const { start, end, untaken } = await commitWork(own, 'task', { start: made.start, message: 'Work' })
        return Promise.all([changedFiles(gitIn(checkout), start, end), listIgnored(own, untaken, 0)])
      }
      return { folder: made.folder, commit }
    },
    async 'bare git'(name) {
      const folder = join(top, name)
      await git(checkout, 'worktree', 'add', '--quiet', '-b', name, folder)
      return {
        folder,
        commit: () => git(folder, 'add', '--all').then(() => git(folder, 'commit', '--message', 'Work')),
      }
    },
  }

  try {
    await createRepository(checkout, lab.size(10_000, 200))
    const delay = monitorEventLoopDelay({ resolution: 1 })
    const samples = await alternate(sides, { rounds: lab.size(11, 2), warmUp: 1 }, async (make, round) => {
      delay.reset()
      delay.enable()
      const start = performance.now()
      const { folder, commit } = await make(`round-${round}`)
      const making = performance.now() - start
      await sleep(TASK_MS)
      for (let file = 0; file < EDITS; file++) await writeFile(join(folder, `part-0/${file}.ts`), `${folder} ${file}\n`)
      const committing = await timed(commit)
      delay.disable()
      await git(checkout, 'worktree', 'remove', folder)
      return { making, committing, block: delay.max / 1e6 }
    })
    const of = (key: 'making' | 'committing' | 'block'): Record<keyof typeof sides, number[]> =>
      mapValues(samples, rounds => rounds.map(round => round[key]))
    const steps = [
      { label: 'Making a worktree', times: of('making') },
      { label: 'Committing in a worktree', times: of('committing') },
    ]
    return {
      comparisons: [
        ...steps.map(({ label, times }) => compare(label, 'ms', times)),
        compare('Longest block of the event loop meanwhile', 'ms', of('block')),
      ],
      targets: [
        ...steps.map(({ label, times }) =>
          target(`${label}, against bare git`, median(times.hive) / median(times['bare git']), 1.3, '×'),
        ),
        target('Longest block of the event loop while git runs', Math.max(...of('block').hive), 50, 'ms'),
      ],
    }
  } finally {
    await rm(top, { recursive: true, force: true })
  }
}
