// A commit is written at once, and so survives a kill. Syncing it, for a power cut, is left to those who acknowledge it.

import { type FileHandle, open } from 'node:fs/promises'
import { dirname } from 'node:path'
import type { DatabaseSync } from 'node:sqlite'
import { HiveError, messageOf } from '../../lib/contract/errors.ts'
import { coalesce } from './coalesce.ts'

async function syncFolder(path: string): Promise<void> {
  const folder = await open(path, 'r')
  await folder.sync().finally(() => folder.close())
}

export type DiskSync = { synced(): Promise<void>; close(): void }

/**
 * Syncs the write-ahead log off the host's thread. That is all that `synchronous=FULL` adds, as SQLite syncs its own
 * checkpoints. SQLite keeps this file while the ledger is open, and holds no lock on it that closing it would drop.
 */
export function createDiskSync(db: DatabaseSync): DiskSync {
  const path = db.location()
  if (!path) return { synced: async () => {}, close() {} }
  const changes = db.prepare('SELECT total_changes() AS count')
  let syncedChanges: unknown
  let log: FileHandle | undefined

  function close(): void {
    // Nothing was written through this handle, so nothing is lost if it cannot be closed.
    void log?.close().catch(() => {})
    log = undefined
  }

  async function sync(file: string): Promise<void> {
    // Closing the ledger syncs it.
    const target = db.isOpen ? changes.get()?.count : syncedChanges
    if (target === syncedChanges) return
    log ??= await open(`${file}-wal`, 'r+')
    if (!db.isOpen) return close()
    await log.datasync()
    // A new file is found again only if its folder was synced too. Windows cannot sync a folder, and need not.
    if (syncedChanges === undefined && process.platform !== 'win32') {
      for (const folder of [dirname(file), dirname(dirname(file))]) await syncFolder(folder)
    }
    syncedChanges = target
  }

  const synced = coalesce(() =>
    sync(path).catch((cause: unknown) => {
      if (!db.isOpen) return
      const message = `The ledger could not be synced to disk (${messageOf(cause)}). The change was made, but a power cut could lose it. Check the disk of DSH's home.`
      throw new HiveError('LEDGER_UNWRITABLE', message, { cause })
    }),
  )
  return { synced, close }
}
