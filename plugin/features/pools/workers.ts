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

/** Short enough for DSH in any script. */
const workerTitle = ({ name }: PoolRow, relayId: string): string => `${firstChars(name, 18)}-${relayId.slice(-6)}`

const laneOf = (relayId: string): string => `pool task ${relayId}`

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
  async function createWorker(pool: PoolRow, relayId: string, onBegun: (id: string) => void): Promise<string> {
    const { kind, size, ...settings } = pool.workers as FreshWorkers
    const task = ledger.relays.need(relayId)
    // A review is sent in its worker's name, but it is that task's sender who asked for it.
    const { sender } = task.via === 'review' ? ledger.relays.need(task.parentId as string) : task
    const limit = sender === USER ? {} : { permissionsOf: sender }
    const title = workerTitle(pool, relayId)
    return (await sessions.create({ ...settings, ...limit, forTask: relayId, title, onBegun })).id
  }

  function requeue(tx: Transaction, relayId: string): void {
    setStage(tx, relayId, 'queued')
    admit(tx, ledger.relays.need(relayId))
  }

  /** The session `begun` is archived unless `rule` gives it the task. */
  function store(relayId: string, rule: (tx: Transaction) => void, begun?: string): void {
    lanes.add(laneOf(relayId), () =>
      run(tx => {
        if (begun) temporary.release(begun)
        // The task may have been cancelled meanwhile.
        if (tasks.get(relayId)?.stage === 'starting') rule(tx)
      }),
    )
  }

  /** Making the session and storing it are two jobs, so that a full disk repeats only the second. */
  function start(pool: PoolRow, relayId: string): void {
    let begun: string | undefined
    const onBegun = (sessionId: string): void => {
      begun = sessionId
      temporary.reserve(sessionId)
    }
    const finish = (rule: (tx: Transaction) => void): void => store(relayId, rule, begun)
    lanes.add(laneOf(relayId), async () => {
      try {
        const sessionId = await createWorker(pool, relayId, onBegun)
        finish(tx => handOver(tx, relayId, sessionId))
      } catch (fault) {
        if (signal.aborted || isShutdown(fault)) throw fault
        if (isStorageFault(fault)) {
          // Each try may leave a half-made session, so the next one waits until the ledger can be written.
          await pause(clock, RETRY_MS, signal)
          return finish(tx => requeue(tx, relayId))
        }
        const folder = missingFolderOf(fault)
        if (folder && folder === folderOf(pool)) absences.note({ folder }, targetOf(pool))
        // The gate now holds the task, until its folder is back.
        if (absences.waitOf(targetOf(pool), relayId)) return finish(tx => requeue(tx, relayId))
        const message = `No session could be made for it in ${targetOf(pool)}: ${messageOf(fault)}`
        finish(tx => fail(tx, ledger.relays.need(relayId), 'TARGET_UNAVAILABLE', message))
      }
    })
  }

  for (const pool of ledger.table(PoolTable).all()) {
    for (const { relayId } of tasks.inStage(pool.key, 'starting')) store(relayId, tx => requeue(tx, relayId))
  }
  return start
}
