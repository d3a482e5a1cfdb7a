export const SESSION_SCHEMA = `
CREATE TABLE sessions (
  id TEXT PRIMARY KEY, title TEXT, cwd TEXT NOT NULL, preset TEXT, role TEXT, archived INTEGER NOT NULL,
  gone INTEGER NOT NULL, lastActiveAt INTEGER NOT NULL, tokens INTEGER NOT NULL, contextPressure REAL,
  lastMessage TEXT NOT NULL DEFAULT ''
) STRICT;
`
