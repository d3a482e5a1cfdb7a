export const WORKTREE_SCHEMA = `
CREATE TABLE worktrees (
  folder TEXT PRIMARY KEY, cwd TEXT NOT NULL UNIQUE, sessionId TEXT UNIQUE, checkout TEXT NOT NULL, subfolder TEXT NOT NULL,
  branch TEXT NOT NULL, target TEXT NOT NULL, start TEXT NOT NULL, state TEXT NOT NULL
) STRICT;

CREATE TABLE commits (
  relayId TEXT PRIMARY KEY REFERENCES relays (id) ON DELETE CASCADE, chainId TEXT NOT NULL, sessionId TEXT NOT NULL,
  folder TEXT NOT NULL, state TEXT NOT NULL, due INTEGER NOT NULL, revises TEXT, outset TEXT, head TEXT, base TEXT,
  summary TEXT, conflicts INTEGER NOT NULL, reviewId TEXT
) STRICT;
CREATE INDEX commitsOfChain ON commits (chainId);
CREATE INDEX commitsOfSession ON commits (sessionId);
CREATE INDEX commitsByState ON commits (state);`
