export const CREATED_SESSIONS_SCHEMA = `
CREATE TABLE createdSessions (
  idempotencyKey TEXT PRIMARY KEY, fingerprint TEXT NOT NULL, sessionId TEXT NOT NULL
) STRICT, WITHOUT ROWID;
`
