import { appendFile, mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { backup, DatabaseSync } from 'node:sqlite'
import { Connection } from './connection.ts'
import type { Ledger } from './ledger.ts'

/** The copy lies in the ledger's scratch folder, which each start empties, so a crash leaves none behind for good. */
export async function withCopyOf(ledger: Ledger, use: (path: string) => Promise<void>): Promise<void> {
  const folder = await mkdtemp(join(ledger.place?.scratch ?? tmpdir(), 'backup-'))
  try {
    const path = join(folder, 'ledger.sqlite')
    await appendFile(path, '', { mode: 0o600 })
    await backup(ledger.db, path)
    await use(path)
  } finally {
    await rm(folder, { recursive: true, force: true })
  }
}

/** Lets a feature add to a copy of the ledger what it keeps elsewhere. */
export async function amendBackup(path: string, amend: (copy: Connection) => Promise<void>): Promise<void> {
  const db = new DatabaseSync(path)
  try {
    // The copy is thrown away after a crash, so it need not wait for the disk.
    db.exec('PRAGMA synchronous = OFF')
    await amend(new Connection(db))
  } finally {
    db.close()
  }
}
