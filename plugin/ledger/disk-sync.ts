// A commit is written at once, and so survives a kill. Syncing it, for a power cut, is left to those who acknowledge it.

import { open } from 'node:fs/promises'
import { dirname } from 'node:path'
import type { DatabaseSync } from 'node:sqlite'
import { HiveError, messageOf } from '../../lib/contract/errors.ts'
import { coalesce } from './coalesce.ts'

async function syncPath(path: string, flags: 'r' | 'r+'): Promise<void> {
  const file = await open(path, flags)
  await file.sync().finally(() => file.close())
}

/**
 * Syncs the write-ahead log off the host's thread. That is all that `synchronous=FULL` adds, as SQLite syncs its own
 * checkpoints. SQLite holds no lock on this file, which closing it would otherwise drop.
 */
export function createDiskSync(db: DatabaseSync): () => Promise<void> {
  const path = db.location()
  if (!path) return async () => {}
  const changes = db.prepare('SELECT total_changes() AS count')
  // Closing the ledger syncs it.
  const written = (): unknown => (db.isOpen ? changes.get()?.count : synced)
  let synced: unknown

  async function sync(file: string): Promise<void> {
    const target = written()
    if (target === synced) return
    await syncPath(`${file}-wal`, 'r+')
    // A new file is found again only if its folder was synced too. Windows cannot sync a folder, and need not.
    if (synced === undefined && process.platform !== 'win32') {
      for (const folder of [dirname(file), dirname(dirname(file))]) await syncPath(folder, 'r')
    }
    synced = target
  }

  return coalesce(() =>
    sync(path).catch((cause: unknown) => {
      if (!db.isOpen) return
      const message = `The ledger could not be synced to disk (${messageOf(cause)}). The change was made, but a power cut could lose it. Check the disk of DSH's home.`
      throw new HiveError('LEDGER_UNWRITABLE', message, { cause })
    }),
  )
}
