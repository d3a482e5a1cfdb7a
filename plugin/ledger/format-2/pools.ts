export const POOL_SCHEMA = `
CREATE TABLE pools (
  key TEXT PRIMARY KEY, name TEXT NOT NULL, workers TEXT NOT NULL, removed INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE poolTasks (
  seq INTEGER PRIMARY KEY, relayId TEXT NOT NULL UNIQUE REFERENCES relays (id) ON DELETE CASCADE,
  pool TEXT NOT NULL, stage TEXT NOT NULL, chainId TEXT NOT NULL, hop INTEGER NOT NULL, sender TEXT NOT NULL
) STRICT;
CREATE INDEX poolTasksInLine ON poolTasks (pool, stage, chainId, hop DESC, seq);
CREATE INDEX poolTasksBySender ON poolTasks (sender, pool);

CREATE TABLE temporarySessions (sessionId TEXT PRIMARY KEY, used INTEGER NOT NULL) STRICT, WITHOUT ROWID;
CREATE INDEX relaysOwedByTarget ON relays (target) WHERE owes IS NOT NULL;
`
