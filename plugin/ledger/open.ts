import { closeSync, existsSync, mkdirSync, openSync, renameSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { messageOf } from '../../lib/contract/errors.ts'
import type { Health } from '../../lib/contract/health.ts'
import { sqliteCodeOf } from './connection.ts'
import { Ledger } from './ledger.ts'
import { FORMAT, formatOf, migrate } from './migrations.ts'

export const LEDGER_FILE = 'ledger.sqlite'

export type LedgerFault = { state: Exclude<Health['ledger']['state'], 'ok'>; reason: string }

const SQLITE_BUSY = 5

/** SQLite's codes for a file that is read-only, failing, on a full disk or not to be opened. None says that it is damaged. */
const DISK_FAULTS = new Set([8, 10, 13, 14])

/** Checking a ledger reads all of it. A larger one is checked only before a migration, so that a start stays quick. */
const CHECKED_BYTES = 32_000_000

/** A checkpoint blocks the host for two syncs. At SQLite's usual 1,000 pages, every tenth relay would pay for one. */
const CHECKPOINT_PAGES = 4000

/** The folder for copies under way. What a crash leaves in it is removed at the next start. */
const SCRATCH_FOLDER = 'scratch'

export function openMemoryLedger(): Ledger {
  const db = new DatabaseSync(':memory:')
  migrate(db)
  return new Ledger(db)
}

/** Opens the ledger in `folder` as its only owner. One that is damaged, or from a newer release, is left untouched. */
export function openLedger(folder: string): Ledger | LedgerFault {
  const path = join(folder, LEDGER_FILE)
  const opened: DatabaseSync[] = []
  const refuse = (fault: LedgerFault): LedgerFault => {
    for (const db of opened) db.close()
    return fault
  }
  const openPrivate = (file: string): DatabaseSync => {
    // SQLite gives its journal files the mode of the file that they belong to.
    if (!existsSync(file)) closeSync(openSync(file, 'a', 0o600))
    const db = new DatabaseSync(file)
    opened.push(db)
    return db
  }
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 })
    // A lock that SQLite holds ends with its process, so `kill -9` leaves none behind.
    const lock = openPrivate(join(folder, 'owner.lock'))
    lock.exec('PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE')
    const fault = existsSync(path) ? inspect(path) : undefined
    if (fault) return refuse(fault)
    const db = openPrivate(path)
    db.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL')
    db.exec(`PRAGMA wal_autocheckpoint = ${CHECKPOINT_PAGES}`)
    const scratch = join(folder, SCRATCH_FOLDER)
    rmSync(scratch, { recursive: true, force: true })
    mkdirSync(scratch, { mode: 0o700 })
    keepOldFormat(db, folder, scratch)
    migrate(db)
    return new Ledger(db, { lock, folder, scratch })
  } catch (error) {
    if (sqliteCodeOf(error) === SQLITE_BUSY) {
      const reason = `Another DSH process owns the ledger in ${folder}. Use that one, or give this one its own DSH_HOME.`
      return refuse({ state: 'locked', reason })
    }
    const reason = `The ledger in ${folder} cannot be opened (${messageOf(error)}). Check the folder's permissions and free space. The hive then starts by itself.`
    return refuse({ state: 'unwritable', reason })
  }
}

/** Copies a ledger that is about to be migrated, so that the release that wrote it can be used again. */
function keepOldFormat(db: DatabaseSync, folder: string, scratch: string): void {
  const format = formatOf(db)
  if (format === 0 || format === FORMAT) return
  const copy = join(scratch, LEDGER_FILE)
  closeSync(openSync(copy, 'a', 0o600))
  db.prepare('VACUUM INTO ?').run(copy)
  renameSync(copy, join(folder, `ledger.format-${format}.sqlite`))
}

function inspect(path: string): LedgerFault | undefined {
  const damaged = (detail: string): LedgerFault => ({
    state: 'damaged',
    reason: `The ledger ${path} is damaged (${detail}) and was left untouched. Restore a backup, or move its folder away to start afresh, then restart DSH.`,
  })
  const db = new DatabaseSync(path, { readOnly: true })
  try {
    const format = formatOf(db)
    if (format > FORMAT) {
      const reason = `The ledger ${path} has format ${format}, from a newer release, and was left untouched. This release reads up to format ${FORMAT}: upgrade dsh-session-hive.`
      return { state: 'newer', reason }
    }
    if (format === FORMAT && statSync(path).size > CHECKED_BYTES) return undefined
    const verdict = String(db.prepare('PRAGMA quick_check(1)').get()?.quick_check)
    return verdict === 'ok' ? undefined : damaged(verdict.replace(/\s+/g, ' '))
  } catch (error) {
    if (DISK_FAULTS.has(sqliteCodeOf(error))) throw error
    return damaged(messageOf(error))
  } finally {
    db.close()
  }
}
