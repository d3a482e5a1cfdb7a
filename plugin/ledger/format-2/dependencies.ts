export const DEPENDENCY_SCHEMA = `
CREATE TABLE dependencies (
  seq INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE,
  relayId TEXT NOT NULL REFERENCES relays (id) ON DELETE CASCADE,
  afterId TEXT NOT NULL REFERENCES relays (id) ON DELETE CASCADE, met INTEGER NOT NULL
) STRICT;
CREATE INDEX dependenciesByRelay ON dependencies (relayId, met);
CREATE INDEX dependenciesByEarlier ON dependencies (afterId);
`
