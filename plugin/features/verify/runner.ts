// Runs one `setup` or `check`: within `maxChecks` and `checkTimeoutMs`, in the sandbox, with its log kept and none of
// its processes left.

import { availableParallelism, tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import type { HiveEvent } from '../../../lib/contract/events.ts'
import type { CheckRun } from '../../../lib/contract/verification.ts'
import type { CheckState } from '../../../lib/contract/vocabulary.ts'
import type { SandboxMode } from '../../agents/dsh/shell.ts'
import type { Transaction } from '../../core/public.ts'
import { newId } from '../../ledger/ids.ts'
import type { FeatureNeeds } from '../needs.ts'
import type { Folders } from '../worktrees/folders.ts'
import { worktreesOf } from '../worktrees/tables.ts'
import { Caches, cacheVariables } from './caches.ts'
import type { Jobs } from './jobs.ts'
import { append, emptyLog, type Log, plainEndOf } from './log.ts'
import { Semaphore } from './semaphore.ts'
import { type RunRow, runsOf } from './tables.ts'

export type RunSpec = Pick<CheckRun, 'kind' | 'stage' | 'command'> & {
  cwd: string
  /** Its log is deleted with this chain. */
  chainId: string | null
  /** The tasks whose `GET /relays/:id/checks` lists it. */
  relayIds: string[]
  pool?: string
  /** The session whose folder it is. What the command writes there is not that session's work. */
  sessionId?: string
  /** `workspace-write` unless given. */
  mode?: SandboxMode
  /** Only for a person's command on untouched code: if it passes, later runs get the packages that it fetched. */
  fillsCache?: boolean
  /** Stops it. The run is then `cancelled`, and the call rejects. */
  signal: AbortSignal
  /** Called as the run gets its row, before it waits for `maxChecks`. */
  onQueued?(checkId: string): void
}

/** `output` is the end of it, as plain text. */
export type RunResult = Pick<CheckRun, 'id' | 'kind' | 'command' | 'exitCode' | 'output'> & {
  state: 'passed' | 'failed' | 'timed-out'
}

type Ending = Pick<RunResult, 'state' | 'exitCode'>

export type CheckEvent = Extract<HiveEvent, { type: 'check' }>

const CACHES = 'hive-caches'
const ANNOUNCE_MS = 250

export class Runner {
  readonly caches: Caches
  readonly #needs: FeatureNeeds
  readonly #folders: Folders
  readonly #jobs: Jobs
  readonly #semaphore: Semaphore
  readonly #logs = new Map<string, Log>()
  readonly #listeners = new Set<(event: CheckEvent) => void>()
  readonly #announcing = new Set<string>()
  /** By folder. */
  readonly #inUse = new Map<string, { runs: number; released: boolean }>()
  readonly #recovered: Promise<unknown>

  constructor(needs: FeatureNeeds, folders: Folders, jobs: Jobs) {
    const { config, ledger, processes } = needs
    this.#needs = needs
    this.#folders = folders
    this.#jobs = jobs
    this.#semaphore = new Semaphore(config.maxChecks ?? Math.max(1, Math.floor(availableParallelism() / 2)))
    const home = ledger.place ? dirname(ledger.place.folder) : (config.worktreeRoot ?? join(tmpdir(), processes.hostId))
    this.caches = new Caches(join(home, CACHES))
    this.#recovered = jobs.track(this.#recover(runsOf(ledger).open())).catch(needs.report)
  }

  /** A kill leaves runs that decided nothing, and may leave their processes. */
  async #recover(cut: RunRow[]): Promise<void> {
    const { ledger, processes } = this.#needs
    if (cut.length > 0) {
      await processes.end(({ kind, runId }) => kind === 'check' && cut.some(({ id }) => id === runId))
      await this.#jobs.store(({ now }) => {
        for (const run of cut) runsOf(ledger).update(run, { state: 'cancelled', endedAt: now })
      })
    }
    if (ledger.place) await this.caches.releaseAll()
  }

  onEvent(listener: (event: CheckEvent) => void): () => void {
    this.#listeners.add(listener)
    return () => this.#listeners.delete(listener)
  }

  logOf = (checkId: string): Log => this.#logs.get(checkId) ?? runsOf(this.#needs.ledger).logOf(checkId) ?? emptyLog()

  /** What all worktrees of a repository share or, for a folder in none of the hive's, that folder. */
  repositoryOf = (cwd: string): string => worktreesOf(this.#needs.ledger).around(cwd)?.checkout.commonDir ?? cwd

  /** Rejects where the command could not be run, or was stopped. */
  run(spec: RunSpec): Promise<RunResult> {
    const signal = AbortSignal.any([spec.signal, this.#jobs.closing])
    const { cwd } = spec
    const use = this.#inUse.get(cwd) ?? { runs: 0, released: false }
    this.#inUse.set(cwd, use)
    use.runs++
    const over = (): void => {
      if (--use.runs > 0) return
      this.#inUse.delete(cwd)
      if (use.released) this.releaseCache(cwd)
    }
    return this.#jobs.track(
      this.#record(spec, async (run, log) => {
        const work = (): Promise<Ending> => this.#execute({ ...spec, signal }, run, log)
        const { sessionId, kind, stage } = spec
        // Every task of a plan waits for its base, and a whole batch for its landing.
        return this.#semaphore.use(stage !== 'task', signal, () =>
          sessionId ? this.#folders.asNotWork(sessionId, work, { undoesEdits: kind === 'check' }) : work(),
        )
      }).finally(over),
    )
  }

  /** Deletes a folder's copy of the package cache, once nothing runs there. A later run gets a new one. */
  releaseCache(cwd: string): void {
    const use = this.#inUse.get(cwd)
    if (use) use.released = true
    else this.#jobs.track(this.caches.release(cwd)).catch(this.#needs.report)
  }

  /** Stores a failure that was found with no command, so that it is listed with the runs. */
  noteFailure(spec: RunSpec, output: string): Promise<RunResult> {
    return this.#record(spec, async (_run, log) => {
      append(log, output)
      return { state: 'failed', exitCode: 1 }
    })
  }

  /** Lists a run under a task, with the claim that it is about. */
  link({ ledger }: Transaction, checkId: string, relayId: string): void {
    runsOf(ledger).link(checkId, relayId, ledger.verifications.get(relayId)?.attempts || null)
  }

  async #record(spec: RunSpec, work: (run: RunRow, log: Log) => Promise<Ending>): Promise<RunResult> {
    const runs = runsOf(this.#needs.ledger)
    const { kind, stage, command, chainId, pool = null } = spec
    const [id, log] = [newId('k'), emptyLog()]
    await this.#recovered
    spec.signal.throwIfAborted()
    const run = await this.#jobs.store(tx => {
      const times = { createdAt: tx.now, startedAt: null, endedAt: null }
      const row = runs.add({ id, chainId, kind, stage, pool, command, state: 'queued', exitCode: null, ...times })
      for (const relayId of spec.relayIds) this.link(tx, id, relayId)
      return row
    })
    this.#logs.set(id, log)
    spec.onQueued?.(id)
    this.#announce(id)
    let ending: { state: CheckState; exitCode: number | null } = { state: 'cancelled', exitCode: null }
    try {
      const ended = await work(run, log)
      ending = ended
      return { id, kind, command, ...ended, output: plainEndOf(log) }
    } finally {
      await this.#jobs.store(({ now }) => {
        if (!runs.get(id)) return
        runs.update(run, { ...ending, endedAt: now })
        runs.keepLog(id, log)
      })
      this.#logs.delete(id)
      this.#announce(id)
    }
  }

  async #execute(spec: RunSpec, run: RunRow, log: Log): Promise<Ending> {
    const { host, config, engine, ledger, processes } = this.#needs
    const { command, cwd, sessionId, mode = 'workspace-write', signal } = spec
    signal.throwIfAborted()
    const repository = this.repositoryOf(cwd)
    const cache = mode === 'read-only' ? undefined : await this.caches.copyFor(repository, cwd, spec.kind === 'setup')
    await this.#jobs.store(({ now }) => runsOf(ledger).update(run, { state: 'running', startedAt: now }))
    this.#announce(run.id)
    signal.throwIfAborted()

    const overdue = new AbortController()
    const stopClock = engine.clock.after(config.checkTimeoutMs, () => overdue.abort())
    const worktree = worktreesOf(ledger).around(cwd)
    const mark = processes.mark({ kind: 'check', sessionId, runId: run.id })
    let exitCode: number | null
    try {
      exitCode = await host.runCommand({
        command,
        cwd,
        mode,
        writable: cache ? [cache] : [],
        readable: worktree ? [worktree.folder, worktree.checkout.commonDir] : [],
        env: { CI: '1', ...(cache && cacheVariables(cache, cwd, command)), ...mark },
        signal: AbortSignal.any([signal, overdue.signal]),
        onOutput: (text, afterGap) => {
          append(log, text, afterGap)
          this.#announce(run.id)
        },
      })
      // A failure on a full disk says nothing about the code. The error has the command run again once there is room.
      if (exitCode !== 0) await this.caches.assertRoom()
    } finally {
      stopClock()
      await processes.end(({ runId }) => runId === run.id)
    }
    signal.throwIfAborted()
    if (overdue.signal.aborted) return { state: 'timed-out', exitCode: null }
    if (exitCode === 0 && cache && spec.fillsCache) await this.caches.share(repository, cwd)
    return { state: exitCode === 0 ? 'passed' : 'failed', exitCode }
  }

  #announce(checkId: string): void {
    const { engine, ledger } = this.#needs
    if (this.#listeners.size === 0 || this.#announcing.has(checkId)) return
    this.#announcing.add(checkId)
    setTimeout(() => {
      this.#announcing.delete(checkId)
      if (engine.signal.aborted) return
      engine.news.emit('blockers-changed')
      const event: CheckEvent = { type: 'check', checkId, relayIds: runsOf(ledger).tasksOf(checkId) }
      for (const listener of this.#listeners) listener(event)
    }, ANNOUNCE_MS).unref()
  }
}
