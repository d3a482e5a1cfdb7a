export const FILES_SCHEMA = `
-- The content comes last, so that reading a name never reads through it.
CREATE TABLE files (
  id TEXT PRIMARY KEY, name TEXT NOT NULL, bytes INTEGER NOT NULL, storedAt INTEGER NOT NULL, content BLOB NOT NULL
) STRICT;
CREATE TABLE relayFiles (
  relayId TEXT NOT NULL REFERENCES relays (id) ON DELETE CASCADE, side TEXT NOT NULL, fileId TEXT NOT NULL REFERENCES files (id),
  UNIQUE (relayId, side, fileId)
) STRICT;
CREATE INDEX relayFilesByFile ON relayFiles (fileId);
`
