// Takes a backup while the host works, and reads it as anybody with SQLite could.

import { rm, writeFile } from 'node:fs/promises'
import { DatabaseSync } from 'node:sqlite'
import type { HiveClient } from '../../../lib/api/index.ts'
import { messageOf } from '../../../lib/contract/errors.ts'

function flawOf(file: string, relayIds: string[]): string | undefined {
  try {
    using db = new DatabaseSync(file)
    const check = db.prepare('PRAGMA integrity_check').get()?.integrity_check
    if (check !== 'ok') return String(check)
    const held = new Set(Array.from(db.prepare('SELECT id FROM relays').iterate(), row => row.id))
    const missing = relayIds.filter(id => !held.has(id))
    return missing.length > 0 ? `it lacks ${missing.length} relays, such as ${missing[0]}` : undefined
  } catch (error) {
    return messageOf(error)
  }
}

/** Gives what is wrong with the backup, or undefined where it is whole and holds all these relays. */
export async function checkBackup(api: HiveClient, file: string, relayIds: string[]): Promise<string | undefined> {
  await writeFile(file, await (await api.backup()).bytes())
  const flaw = flawOf(file, relayIds)
  await rm(file)
  return flaw
}
