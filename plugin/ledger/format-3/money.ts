// Use keeps the shipped rates of its moment, a budget can span chains, and cached input and last steps are counted.

export const MONEY_SCHEMA = `
ALTER TABLE uses ADD COLUMN cacheWrite INTEGER NOT NULL DEFAULT 0;
ALTER TABLE uses ADD COLUMN shippedPrice TEXT NOT NULL DEFAULT '';
ALTER TABLE uses ADD COLUMN reportedCost REAL NOT NULL DEFAULT 0;

ALTER TABLE useTotals RENAME TO oldUseTotals;
CREATE TABLE useTotals (
  owner TEXT NOT NULL, provider TEXT NOT NULL, model TEXT NOT NULL, shippedPrice TEXT NOT NULL DEFAULT '',
  chainId TEXT REFERENCES chains (id) ON DELETE CASCADE, input INTEGER NOT NULL, cachedInput INTEGER NOT NULL,
  cacheWrite INTEGER NOT NULL DEFAULT 0, output INTEGER NOT NULL, reportedCost REAL NOT NULL DEFAULT 0,
  PRIMARY KEY (owner, provider, model, shippedPrice)
) STRICT, WITHOUT ROWID;
INSERT INTO useTotals (owner, provider, model, chainId, input, cachedInput, output)
  SELECT owner, provider, model, chainId, input, cachedInput, output FROM oldUseTotals;
DROP TABLE oldUseTotals;
CREATE INDEX useTotalsByChain ON useTotals (chainId) WHERE chainId IS NOT NULL;

ALTER TABLE budgets ADD COLUMN firstChainId TEXT;
ALTER TABLE budgets ADD COLUMN uncounted TEXT NOT NULL DEFAULT '[]';
ALTER TABLE budgets ADD COLUMN spentElsewhere REAL NOT NULL DEFAULT 0;
CREATE INDEX budgetsByFirstChain ON budgets (firstChainId) WHERE firstChainId IS NOT NULL;

ALTER TABLE chains ADD COLUMN cachedTokens INTEGER NOT NULL DEFAULT 0;
ALTER TABLE turns ADD COLUMN stepsSinceStop INTEGER NOT NULL DEFAULT 0;
`
