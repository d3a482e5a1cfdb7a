export const INBOX_SCHEMA = `
CREATE TABLE inbox (
  seq INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL UNIQUE, kind TEXT NOT NULL, key TEXT,
  sessionId TEXT NOT NULL, relayId TEXT, chainId TEXT, callId TEXT, title TEXT NOT NULL, excerpt TEXT NOT NULL,
  detail TEXT NOT NULL, answer TEXT, createdAt INTEGER NOT NULL, closedAt INTEGER, closeReason TEXT
) STRICT;
CREATE UNIQUE INDEX inboxOpenByKey ON inbox (key) WHERE closedAt IS NULL AND key IS NOT NULL;
CREATE INDEX inboxOpen ON inbox (seq) WHERE closedAt IS NULL;
CREATE INDEX inboxOpenBySession ON inbox (sessionId) WHERE closedAt IS NULL;
CREATE INDEX inboxClosed ON inbox (closedAt) WHERE closedAt IS NOT NULL;
CREATE INDEX inboxByKind ON inbox (kind, closedAt);
CREATE INDEX inboxBySession ON inbox (sessionId, kind);
CREATE INDEX inboxByCall ON inbox (callId) WHERE callId IS NOT NULL;

-- Sessions in a turn that no mail began. A row that outlives the process marks a turn that was cut.
CREATE TABLE watchedTurns (sessionId TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
`
