import type { DatabaseSync } from 'node:sqlite'
import { HISTORY_SCHEMA } from './format-1/history.ts'
import { INBOX_SCHEMA } from './format-1/inbox.ts'
import { PAGE_SCHEMA } from './format-1/pages.ts'
import { RELAY_SCHEMA } from './format-1/relays.ts'
import { SESSION_SCHEMA } from './format-1/sessions.ts'

/** Step n takes a ledger from format n - 1 to n. A released step never changes: add another. */
const STEPS: readonly string[] = [RELAY_SCHEMA + INBOX_SCHEMA + PAGE_SCHEMA + SESSION_SCHEMA + HISTORY_SCHEMA]

export const FORMAT = STEPS.length

export const formatOf = (db: DatabaseSync): number => Number(db.prepare('PRAGMA user_version').get()?.user_version)

export function migrate(db: DatabaseSync): void {
  for (let format = formatOf(db); format < FORMAT; format++) {
    db.exec(`BEGIN; ${STEPS[format]}; PRAGMA user_version = ${format + 1}; COMMIT`)
  }
}
