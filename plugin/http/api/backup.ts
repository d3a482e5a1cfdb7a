import { createReadStream } from 'node:fs'
import { mkdtemp, rm, stat } from 'node:fs/promises'
import type { ServerResponse } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import type { RelayHistory } from '../../relays/types.ts'

export const BACKUP_TYPE = 'application/vnd.sqlite3'

const STALLED_MS = 60_000

/** Copies the ledger to a private folder and sends the copy, which is removed however the download ends. */
export async function sendBackup(history: RelayHistory, response: ServerResponse): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'session-hive-backup-'))
  try {
    const copy = join(folder, 'ledger.sqlite')
    await history.backup(copy)
    const { size } = await stat(copy)
    if (response.destroyed) return
    response.setTimeout(STALLED_MS, () => response.destroy())
    response.writeHead(200, {
      'content-type': BACKUP_TYPE,
      'content-length': size,
      'content-disposition': 'attachment; filename="session-hive.sqlite"',
    })
    // A download that breaks falls short of its length, which is how the caller learns of it.
    await pipeline(createReadStream(copy), response).catch(() => response.destroy())
  } finally {
    await rm(folder, { recursive: true, force: true })
  }
}
