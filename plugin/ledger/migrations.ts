import type { DatabaseSync } from 'node:sqlite'
import { HISTORY_SCHEMA } from './format-1/history.ts'
import { INBOX_SCHEMA } from './format-1/inbox.ts'
import { PAGE_SCHEMA } from './format-1/pages.ts'
import { RELAY_SCHEMA } from './format-1/relays.ts'
import { SESSION_SCHEMA } from './format-1/sessions.ts'
import { FORMAT_2 } from './format-2/index.ts'
import { FORMAT_3 } from './format-3/index.ts'

/** Step n takes a ledger from format n - 1 to n. A released step never changes: add another. */
const STEPS: readonly string[] = [
  RELAY_SCHEMA + INBOX_SCHEMA + PAGE_SCHEMA + SESSION_SCHEMA + HISTORY_SCHEMA,
  FORMAT_2,
  FORMAT_3,
]

export const FORMAT = STEPS.length

export const formatOf = (db: DatabaseSync): number => Number(db.prepare('PRAGMA user_version').get()?.user_version)

/** Each step is one commit, so a crash leaves the format before it or the one after. */
export function migrate(db: DatabaseSync, upTo: number = FORMAT): void {
  // Replacing a table would otherwise delete the rows that refer to it.
  db.exec('PRAGMA foreign_keys = OFF')
  for (let format = formatOf(db); format < upTo; format++) {
    db.exec(`BEGIN; ${STEPS[format]}; PRAGMA user_version = ${format + 1}; COMMIT`)
  }
  db.exec('PRAGMA foreign_keys = ON')
}
