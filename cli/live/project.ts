// A throw-away repository with a plan of one task, and the removal of both.

import { execFile } from 'node:child_process'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import type { CallOptions, HiveClient, Relay } from '../../lib/api/index.ts'
import { messageOf } from '../../lib/contract/errors.ts'
import { isOpenState, isPoolTarget, POOL_PREFIX } from '../../lib/contract/vocabulary.ts'
import { Miss } from './task.ts'

/** Of the plan and of its pool. */
const NAME = 'session-hive-doctor'
const POLL_MS = 100

export class Project {
  readonly #api: HiveClient
  readonly #folder: string

  constructor(api: HiveClient, folder: string) {
    this.#api = api
    this.#folder = folder
  }

  /** A `GIT_DIR` of the person's, as under a git hook, must not lead it to their repository. */
  async git(...args: string[]): Promise<string> {
    const env = { ...process.env }
    for (const name of Object.keys(env)) if (name.startsWith('GIT_')) delete env[name]
    const { stdout } = await promisify(execFile)('git', args, { cwd: this.#folder, env }).catch((cause: unknown) => {
      throw new Miss('setup', 'git did not run. Check that it is installed.', { quote: messageOf(cause) })
    })
    return stdout.trim()
  }

  async create(): Promise<void> {
    await this.git('init', '--initial-branch', 'main')
    const settings = { 'user.name': NAME, 'user.email': 'doctor@localhost', 'commit.gpgsign': 'false' }
    for (const setting of Object.entries({ ...settings, 'core.hooksPath': 'none' }))
      await this.git('config', ...setting)
    await this.git('commit', '--allow-empty', '--message', 'Begin')
  }

  /** Gives the task's relay. It has one attempt. */
  async run(task: { text: string; check: string }, worker: { preset?: string; model?: string }): Promise<Relay> {
    const { tasks } = await this.#api.runPlan({
      name: NAME,
      into: 'hive/doctor',
      pools: { [NAME]: { cwd: this.#folder, size: 1, worktree: true, attempts: 1, approvals: 'deny', ...worker } },
      tasks: [{ id: 'landing', to: POOL_PREFIX + NAME, ...task }],
      again: true,
    })
    return this.#api.getRelay(String(tasks[0]?.relayId))
  }

  async merge(options: CallOptions): Promise<void> {
    await this.#api.mergePlan(NAME, {}, options)
  }

  /** Ends the plan's work, and gives the sessions that its pool made. */
  async stop(options: CallOptions): Promise<string[]> {
    const api = this.#api
    const { tasks } = await api.getPlan(NAME, options)
    for (const { state, relayId } of tasks) if (isOpenState(state)) await api.cancelRelay(relayId, options)
    const relays = await Promise.all(tasks.map(({ relayId }) => api.getRelay(relayId, options)))
    return relays.flatMap(({ to }) => (isPoolTarget(to) ? [] : to))
  }

  /** The hive needs the repository to remove its worktrees, so the folder must stay until this is done. */
  async remove(options: CallOptions): Promise<void> {
    const api = this.#api
    const { branch, tasks } = await api.getPlan(NAME, options)
    if (branch?.state === 'open' && branch.reviewId)
      await api.answerItem(branch.reviewId, { decision: 'discard' }, options)
    await api.removePool(NAME, options)
    await api.forgetPlan(NAME, options)
    while ((await this.git('worktree', 'list')).includes('\n')) {
      // What a cancelled task wrote is committed a moment later, and would keep its worktree.
      for (const { relayId } of tasks) {
        if ((await api.getRelay(relayId, options)).changes?.state === 'open') await api.discardChanges(relayId, options)
      }
      await sleep(POLL_MS, undefined, options)
    }
  }
}
