// What a host keeps of the other hosts of its hive. All of it stays empty while `nats` is not set.

export const HOSTS_SCHEMA = `
CREATE TABLE hosts (name TEXT PRIMARY KEY, ledgerId TEXT NOT NULL, url TEXT, seenAt INTEGER NOT NULL) STRICT, WITHOUT ROWID;

CREATE TABLE remoteSessions (id TEXT PRIMARY KEY, host TEXT NOT NULL, session TEXT NOT NULL) STRICT;

CREATE TABLE relayLinks (
  relayId TEXT PRIMARY KEY REFERENCES relays (id) ON DELETE CASCADE, chainId TEXT NOT NULL, side TEXT NOT NULL,
  peer TEXT NOT NULL, parentId TEXT, note TEXT, stamp INTEGER NOT NULL, standing TEXT
) STRICT;
CREATE INDEX relayLinksByChain ON relayLinks (chainId, side);

CREATE TABLE sharedChains (
  chainId TEXT PRIMARY KEY REFERENCES chains (id) ON DELETE CASCADE, home TEXT NOT NULL, shares TEXT NOT NULL,
  told TEXT NOT NULL
) STRICT;

CREATE TABLE outbox (
  seq INTEGER PRIMARY KEY AUTOINCREMENT, peer TEXT NOT NULL, kind TEXT NOT NULL, id TEXT NOT NULL, chainId TEXT NOT NULL,
  UNIQUE (peer, kind, id)
) STRICT;
CREATE INDEX outboxByPeer ON outbox (peer);
CREATE INDEX outboxByChain ON outbox (chainId);

CREATE TABLE unreadableMessages (
  seq INTEGER PRIMARY KEY, sender TEXT NOT NULL, reason TEXT NOT NULL, at INTEGER NOT NULL, body BLOB NOT NULL
) STRICT;
`
