import type { Connection } from './connection.ts'

/** What a `POST /sessions` with an `Idempotency-Key` made. */
type Created = { fingerprint: string; sessionId: string }

export const sessionCreatedWith = (sql: Connection, key: string): Created | undefined =>
  sql.get<Created>('SELECT fingerprint, sessionId FROM createdSessions WHERE idempotencyKey = ?', key)

export function noteSessionCreated(sql: Connection, key: string, { fingerprint, sessionId }: Created): void {
  sql.transaction(() => sql.run('INSERT INTO createdSessions VALUES (?, ?, ?)', key, fingerprint, sessionId))
}
