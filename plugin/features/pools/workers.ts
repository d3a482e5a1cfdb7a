// Makes a fresh session for a pool's task, also where a restart or a full disk came between.

import { HiveError, messageOf } from '../../../lib/contract/errors.ts'
import { firstChars } from '../../../lib/contract/text.ts'
import { USER } from '../../../lib/contract/vocabulary.ts'
import { pause } from '../../core/clock.ts'
import type { Engine } from '../../core/engine.ts'
import { admit, fail, isShutdown, isStorageFault, RETRY_MS, type Transaction } from '../../core/public.ts'
import type { Absences } from '../absences/index.ts'
import type { Sessions } from '../sessions/types.ts'
import { poolAt, targetOf } from './directory.ts'
import { type FreshWorkers, type PoolRow, PoolTable, PoolTaskTable } from './queries.ts'
import { handOver, setStage } from './queue.ts'
import type { Temporary } from './temporary.ts'

type Needs = { engine: Engine; sessions: Sessions; temporary: Temporary; absences: Absences }

/** Short enough for DSH in any script. It names the task, so a session that was made just before a crash is found. */
const workerTitle = ({ name }: PoolRow, relayId: string): string => `${firstChars(name, 18)}-${relayId.slice(-6)}`

const folderOf = (pool: PoolRow | undefined): string | undefined =>
  pool?.workers.kind === 'fresh' ? pool.workers.cwd : undefined

const missingFolderOf = (fault: unknown): string | undefined =>
  fault instanceof HiveError && fault.details?.reason === 'NO_FOLDER' ? fault.details.path : undefined

/** Gives the function that starts a worker for a task whose stage is `starting`. */
export function createWorkers({
  engine,
  sessions,
  temporary,
  absences,
}: Needs): (pool: PoolRow, relayId: string) => void {
  const { ledger, lanes, clock, signal, run } = engine
  const tasks = ledger.table(PoolTaskTable)
  absences.guard(sessionId => folderOf(poolAt(ledger, sessionId)))

  /** A session's task gets a worker with no wider permissions than its sender has. */
  async function createWorker(pool: PoolRow, relayId: string): Promise<string> {
    const { kind, size, ...settings } = pool.workers as FreshWorkers
    const task = ledger.relays.need(relayId)
    // A review is sent in its worker's name, but it is that task's sender who asked for it.
    const { sender } = task.via === 'review' ? ledger.relays.need(task.parentId as string) : task
    const limit = sender === USER ? {} : { permissionsOf: sender }
    return (await sessions.create({ ...settings, ...limit, forTask: relayId, title: workerTitle(pool, relayId) })).id
  }

  function requeue(tx: Transaction, relayId: string): void {
    setStage(tx, relayId, 'queued')
    admit(tx, ledger.relays.need(relayId))
  }

  /** Making the session and storing it are two jobs, so that a full disk repeats only the second. */
  function start(pool: PoolRow, relayId: string, make: () => Promise<string | undefined>): void {
    const lane = `pool task ${relayId}`
    const store = (rule: (tx: Transaction) => void): void => lanes.add(lane, () => run(rule))
    // The task may have been cancelled meanwhile.
    const isWanted = (): boolean => tasks.get(relayId)?.stage === 'starting'
    lanes.add(lane, async () => {
      try {
        const sessionId = await make()
        store(tx => {
          if (sessionId) temporary.adopt(sessionId)
          if (isWanted()) sessionId ? handOver(tx, relayId, sessionId) : requeue(tx, relayId)
        })
      } catch (fault) {
        if (signal.aborted || isShutdown(fault)) throw fault
        if (isStorageFault(fault)) {
          // Each try may leave a half-made session, so the next one waits until the ledger can be written.
          await pause(clock, RETRY_MS, signal)
          store(tx => isWanted() && requeue(tx, relayId))
          return
        }
        const folder = missingFolderOf(fault)
        if (folder && folder === folderOf(pool)) absences.note({ folder }, targetOf(pool))
        // The gate now holds the task, until its folder is back.
        if (absences.waitOf(targetOf(pool), relayId)) return store(tx => isWanted() && requeue(tx, relayId))
        const message = `No session could be made for it in ${targetOf(pool)}: ${messageOf(fault)}`
        store(tx => isWanted() && fail(tx, ledger.relays.need(relayId), 'TARGET_UNAVAILABLE', message))
      }
    })
  }

  /** Our index may hold a session that the host never got onto its disk, so the host has the last word. */
  async function findWorker(pool: PoolRow, relayId: string): Promise<string | undefined> {
    try {
      const { id } = await sessions.resolve(workerTitle(pool, relayId))
      return (await engine.agents.participant(id))?.id
    } catch (fault) {
      if (isShutdown(fault)) throw fault
      return undefined
    }
  }

  for (const pool of ledger.table(PoolTable).all()) {
    for (const { relayId } of tasks.inStage(pool.key, 'starting')) start(pool, relayId, () => findWorker(pool, relayId))
  }
  return (pool, relayId) => start(pool, relayId, () => createWorker(pool, relayId))
}
