// Tokens are stored, and never a cost, so that a corrected price corrects the past too.

export const MONEY_SCHEMA = `
CREATE TABLE uses (
  seq INTEGER PRIMARY KEY, at INTEGER NOT NULL, day TEXT NOT NULL,
  chainId TEXT NOT NULL REFERENCES chains (id) ON DELETE CASCADE, sessionId TEXT NOT NULL,
  provider TEXT NOT NULL, model TEXT NOT NULL, input INTEGER NOT NULL, cachedInput INTEGER NOT NULL, output INTEGER NOT NULL
) STRICT;
CREATE INDEX usesByTime ON uses (at);
CREATE INDEX usesByChain ON uses (chainId);

-- Running sums for each relay, chain, session and day, as the gate reads them before every model step.
CREATE TABLE useTotals (
  owner TEXT NOT NULL, provider TEXT NOT NULL, model TEXT NOT NULL, chainId TEXT REFERENCES chains (id) ON DELETE CASCADE,
  input INTEGER NOT NULL, cachedInput INTEGER NOT NULL, output INTEGER NOT NULL, PRIMARY KEY (owner, provider, model)
) STRICT, WITHOUT ROWID;
CREATE INDEX useTotalsByChain ON useTotals (chainId) WHERE chainId IS NOT NULL;

CREATE TABLE budgets (
  owner TEXT PRIMARY KEY, chainId TEXT REFERENCES chains (id) ON DELETE CASCADE, given REAL, raisedTo REAL NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX budgetsByChain ON budgets (chainId) WHERE chainId IS NOT NULL;
`
