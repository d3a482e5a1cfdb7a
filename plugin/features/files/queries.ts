// Files are kept in the ledger, so that a backup has them and retention removes them with their relays.

import type { RelayFile, StoredFile } from '../../../lib/contract/files.ts'
import type { Ledger } from '../../ledger/ledger.ts'

export function storeFile(ledger: Ledger, { id, name, bytes }: StoredFile, content: Uint8Array, now: number): void {
  const sql = 'INSERT INTO files VALUES (?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET storedAt = excluded.storedAt'
  ledger.run(sql, id, name, bytes, now, content)
}

export const storedFile = (ledger: Ledger, id: string): StoredFile | undefined =>
  ledger.get<StoredFile>('SELECT id, name, bytes FROM files WHERE id = ?', id)

export const storedFiles = (ledger: Ledger): StoredFile[] => ledger.all<StoredFile>('SELECT id, name, bytes FROM files')

export const contentOf = (ledger: Ledger, id: string): Uint8Array<ArrayBuffer> | undefined =>
  ledger.get<{ content: Uint8Array<ArrayBuffer> }>('SELECT content FROM files WHERE id = ?', id)?.content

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
