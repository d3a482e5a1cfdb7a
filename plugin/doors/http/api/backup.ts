import { createReadStream } from 'node:fs'
import { stat } from 'node:fs/promises'
import type { ServerResponse } from 'node:http'
import { pipeline } from 'node:stream/promises'
import type { Hive } from '../../../hive.ts'

export const BACKUP_TYPE = 'application/vnd.sqlite3'

const STALLED_MS = 60_000

export function sendBackup(
  { history, files }: Pick<Hive, 'history' | 'files'>,
  response: ServerResponse,
): Promise<void> {
  return history.backup(async copy => {
    await files.addToBackup(copy)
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
  })
}
