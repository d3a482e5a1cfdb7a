export const STARTED_AGENTS_SCHEMA = `
CREATE TABLE startedAgents (
  id TEXT PRIMARY KEY, agent TEXT NOT NULL, title TEXT, cwd TEXT NOT NULL, readOnly INTEGER NOT NULL,
  askedModel TEXT, model TEXT, provider TEXT NOT NULL, archived INTEGER NOT NULL, updatedAt INTEGER NOT NULL,
  acpSessionId TEXT, heardUpTo INTEGER NOT NULL, counted TEXT NOT NULL, countedCost REAL NOT NULL
) STRICT;

-- A started agent has no log in DSH, so its facts and its transcript are kept here.
CREATE TABLE startedFacts (
  sessionId TEXT NOT NULL REFERENCES startedAgents (id) ON DELETE CASCADE, seq INTEGER NOT NULL,
  fact TEXT NOT NULL, letter TEXT, PRIMARY KEY (sessionId, seq)
) STRICT;
CREATE TABLE startedEntries (
  sessionId TEXT NOT NULL REFERENCES startedAgents (id) ON DELETE CASCADE, seq INTEGER NOT NULL,
  entry TEXT NOT NULL, PRIMARY KEY (sessionId, seq)
) STRICT;
`
