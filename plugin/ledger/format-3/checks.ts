export const CHECK_SCHEMA = `
CREATE TABLE criteria (
  relayId TEXT PRIMARY KEY REFERENCES relays (id) ON DELETE CASCADE,
  own TEXT NOT NULL, ofPool TEXT NOT NULL, protectedFiles TEXT
) STRICT;

CREATE TABLE checkRuns (
  seq INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, chainId TEXT REFERENCES chains (id) ON DELETE CASCADE,
  kind TEXT NOT NULL, stage TEXT NOT NULL, pool TEXT, command TEXT NOT NULL, state TEXT NOT NULL, exitCode INTEGER,
  createdAt INTEGER NOT NULL, startedAt INTEGER, endedAt INTEGER
) STRICT;
CREATE INDEX checkRunsByChain ON checkRuns (chainId, stage);
CREATE INDEX checkRunsOpen ON checkRuns (seq) WHERE endedAt IS NULL;

CREATE TABLE checkLogs (
  checkId TEXT PRIMARY KEY REFERENCES checkRuns (id) ON DELETE CASCADE,
  head TEXT NOT NULL, tail TEXT NOT NULL, length INTEGER NOT NULL
) STRICT;

CREATE TABLE checkedTasks (
  relayId TEXT NOT NULL REFERENCES relays (id) ON DELETE CASCADE,
  checkId TEXT NOT NULL REFERENCES checkRuns (id) ON DELETE CASCADE,
  attempt INTEGER, PRIMARY KEY (relayId, checkId)
) STRICT, WITHOUT ROWID;
CREATE INDEX checkedTasksByRun ON checkedTasks (checkId);

CREATE TABLE sessionSetups (sessionId TEXT PRIMARY KEY, command TEXT NOT NULL) STRICT, WITHOUT ROWID;
CREATE TABLE passedSetups (key TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

CREATE TABLE baseChecks (
  chainId TEXT PRIMARY KEY REFERENCES chains (id) ON DELETE CASCADE,
  pools TEXT NOT NULL, state TEXT NOT NULL, failure TEXT, since INTEGER NOT NULL
) STRICT;

CREATE TABLE reviewRequests (
  relayId TEXT PRIMARY KEY REFERENCES relays (id) ON DELETE CASCADE,
  taskId TEXT NOT NULL, round INTEGER NOT NULL, reviewer TEXT NOT NULL, verdict TEXT
) STRICT;
CREATE INDEX reviewRequestsByTask ON reviewRequests (taskId, round);

ALTER TABLE worktrees ADD COLUMN throwAway INTEGER NOT NULL DEFAULT 0;
`
