// One table for the keys of everything that can be created, in place of `launches` and `createdSessions`.

export const IDEMPOTENCY_SCHEMA = `
CREATE TABLE idempotencyKeys (
  key TEXT PRIMARY KEY, fingerprint TEXT NOT NULL, ids TEXT NOT NULL,
  chainId TEXT REFERENCES chains (id) ON DELETE CASCADE, usedAt INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX idempotencyKeysByChain ON idempotencyKeys (chainId, usedAt);

INSERT INTO idempotencyKeys SELECT
  iif(relayIds = '[]', 'plan:', 'relays:') || idempotencyKey, fingerprint, relayIds, chainId, unixepoch() * 1000
FROM launches WHERE chainId IN (SELECT id FROM chains);
INSERT INTO idempotencyKeys SELECT
  iif(sessionId GLOB 'agent-*' AND idempotencyKey GLOB 'agent:*', '', 'session:') || idempotencyKey, fingerprint,
  json_array(sessionId), NULL, unixepoch() * 1000
FROM createdSessions;

DROP TABLE launches;
DROP TABLE createdSessions;
`
