// The ledger lists the files. Its `content` column is empty, except in a backup and in a ledger of format 2, where the
// files are embedded until they are moved to disk.

import type { RelayFile, StoredFile } from '../../../lib/contract/files.ts'
import type { Connection } from '../../ledger/connection.ts'
import type { Ledger } from '../../ledger/ledger.ts'

export function storeFile(ledger: Ledger, { id, name, bytes }: StoredFile, now: number): void {
  const sql = "INSERT INTO files VALUES (?, ?, ?, ?, x'') ON CONFLICT (id) DO UPDATE SET storedAt = excluded.storedAt"
  ledger.run(sql, id, name, bytes, now)
}

export const storedFile = (ledger: Ledger, id: string): StoredFile | undefined =>
  ledger.get<StoredFile>('SELECT id, name, bytes FROM files WHERE id = ?', id)

export const embeddedFiles = (sql: Connection): StoredFile[] =>
  sql.all<StoredFile>('SELECT id, name, bytes FROM files WHERE length(content) = bytes')

export const filesOnDisk = (sql: Connection): StoredFile[] =>
  sql.all<StoredFile>('SELECT id, name, bytes FROM files WHERE length(content) < bytes')

export const embeddedContent = (sql: Connection, id: string): Uint8Array<ArrayBuffer> | undefined =>
  sql.get<{ content: Uint8Array<ArrayBuffer> }>(
    'SELECT content FROM files WHERE id = ? AND length(content) = bytes',
    id,
  )?.content

export function embedContent(sql: Connection, id: string, content: Uint8Array): void {
  sql.run('UPDATE files SET content = ? WHERE id = ?', content, id)
}

export function dropEmbeddedContent(sql: Connection, id: string): void {
  sql.run("UPDATE files SET content = x'' WHERE id = ? AND length(content) > 0", id)
}

export function attachFile(ledger: Ledger, relayId: string, side: RelayFile['with'], fileId: string): void {
  ledger.run('INSERT OR IGNORE INTO relayFiles VALUES (?, ?, ?)', relayId, side, fileId)
}

export const filesOf = (ledger: Ledger, relayId: string): RelayFile[] =>
  ledger
    .all<RelayFile>(
      'SELECT id, name, bytes, side AS "with" FROM relayFiles JOIN files ON id = fileId WHERE relayId = ? ORDER BY relayFiles.rowid',
      relayId,
    )
    .map(file => ({ ...file }))

/** Removes the files that no relay has, unless they are new enough to be an upload that is yet to be sent. */
export function removeUnusedFiles(ledger: Ledger, storedBefore: number): void {
  const unused = 'storedAt < ? AND NOT EXISTS (SELECT 1 FROM relayFiles WHERE fileId = files.id)'
  for (const { id } of ledger.all<{ id: string }>(`SELECT id FROM files WHERE ${unused}`, storedBefore)) {
    ledger.run('DELETE FROM files WHERE id = ?', id)
  }
}
