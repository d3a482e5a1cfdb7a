export const OUTAGE_SCHEMA = `
CREATE TABLE outages (
  provider TEXT PRIMARY KEY, since INTEGER NOT NULL, cause TEXT NOT NULL, askAt INTEGER NOT NULL,
  probeAt INTEGER NOT NULL, pauseMs INTEGER NOT NULL, prober TEXT, lastFailed TEXT NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE setbacks (
  sessionId TEXT PRIMARY KEY, provider TEXT NOT NULL, chainId TEXT NOT NULL REFERENCES chains (id) ON DELETE CASCADE,
  relayId TEXT, strikes INTEGER NOT NULL, othersSucceeded INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX setbacksByChain ON setbacks (chainId);
`
