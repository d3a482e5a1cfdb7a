export const RELAY_SCHEMA = `
CREATE TABLE chains (
  seq INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL UNIQUE, label TEXT NOT NULL, sender TEXT NOT NULL,
  stopped INTEGER NOT NULL, relays INTEGER NOT NULL, open INTEGER NOT NULL, failed INTEGER NOT NULL,
  hops INTEGER NOT NULL, maxHops INTEGER NOT NULL, maxRelays INTEGER NOT NULL, maxTokens INTEGER NOT NULL,
  turns INTEGER NOT NULL, tokens INTEGER NOT NULL, queuedMs INTEGER NOT NULL, workingMs INTEGER NOT NULL,
  waitingMs INTEGER NOT NULL, personMs INTEGER NOT NULL, createdAt INTEGER NOT NULL, endedAt INTEGER
) STRICT;

CREATE TABLE relays (
  seq INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL UNIQUE, chainId TEXT NOT NULL, parentId TEXT,
  batchId TEXT NOT NULL, hop INTEGER NOT NULL, ordinal INTEGER NOT NULL, sender TEXT NOT NULL, target TEXT NOT NULL,
  label TEXT NOT NULL, mode TEXT NOT NULL, expectReply INTEGER NOT NULL, question INTEGER NOT NULL, via TEXT NOT NULL,
  callId TEXT, state TEXT NOT NULL, waitingFor TEXT, holdId TEXT, crossings TEXT NOT NULL,
  outcome TEXT, outcomeMailId TEXT, waitCallId TEXT, late INTEGER NOT NULL, errorCode TEXT, errorMessage TEXT,
  voided INTEGER NOT NULL, voidUntold INTEGER NOT NULL, retryOf TEXT, retriedAs TEXT,
  createdAt INTEGER NOT NULL, endedAt INTEGER, deadlineAt INTEGER NOT NULL, pausedAt INTEGER, timeline TEXT NOT NULL,
  turns INTEGER NOT NULL, tokens INTEGER NOT NULL, queuedMs INTEGER NOT NULL, workingMs INTEGER NOT NULL,
  waitingMs INTEGER NOT NULL, personMs INTEGER NOT NULL
) STRICT;
CREATE INDEX relaysByChain ON relays (chainId);
CREATE INDEX relaysByParent ON relays (parentId) WHERE parentId IS NOT NULL;
CREATE INDEX relaysInDigests ON relays (batchId, outcome) WHERE outcome IS NOT NULL;
CREATE INDEX relaysOpenByTarget ON relays (target, state) WHERE endedAt IS NULL;
CREATE INDEX relaysOpenBySender ON relays (sender) WHERE endedAt IS NULL;
CREATE INDEX relaysByPair ON relays (sender, target);
CREATE INDEX relaysByDeadline ON relays (deadlineAt) WHERE endedAt IS NULL AND pausedAt IS NULL;
CREATE INDEX relaysByHold ON relays (holdId) WHERE holdId IS NOT NULL;
CREATE INDEX relaysWaitedOn ON relays (sender) WHERE waitCallId IS NOT NULL;
CREATE INDEX relaysVoidUntold ON relays (target) WHERE voidUntold = 1;

-- Apart from the rest of a relay, so that a change of state never rewrites a long text.
CREATE TABLE relayTexts (
  seq INTEGER PRIMARY KEY REFERENCES relays (seq) ON DELETE CASCADE,
  text TEXT NOT NULL, reply TEXT, draft TEXT, lateResult TEXT
) STRICT;

CREATE TABLE batches (
  id TEXT PRIMARY KEY, reader TEXT NOT NULL, chainId TEXT NOT NULL, causeId TEXT, gather TEXT NOT NULL,
  windowMs INTEGER NOT NULL, dueAt INTEGER
) STRICT, WITHOUT ROWID;
CREATE INDEX batchesDue ON batches (dueAt) WHERE dueAt IS NOT NULL;

CREATE TABLE mail (
  seq INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, sessionId TEXT NOT NULL, kind TEXT NOT NULL, state TEXT NOT NULL,
  mode TEXT NOT NULL, chainId TEXT, causeId TEXT, batchId TEXT, body TEXT, callId TEXT, logPosition INTEGER,
  refusals INTEGER NOT NULL, rank INTEGER NOT NULL
) STRICT;
CREATE INDEX mailBySession ON mail (sessionId, state, rank);
CREATE INDEX mailByCause ON mail (causeId);

CREATE TABLE turns (
  sessionId TEXT PRIMARY KEY, number INTEGER NOT NULL, logPosition INTEGER NOT NULL, startedAt INTEGER NOT NULL,
  chainId TEXT, causeId TEXT, groupId TEXT NOT NULL, mailId TEXT, personTyped INTEGER NOT NULL,
  afterReply INTEGER NOT NULL, aborted INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE backgroundWork (
  id TEXT PRIMARY KEY, sessionId TEXT NOT NULL, workId TEXT NOT NULL, chainId TEXT NOT NULL, causeId TEXT,
  holdsReply INTEGER NOT NULL, stallsAt INTEGER
) STRICT, WITHOUT ROWID;

CREATE TABLE grants (
  id TEXT PRIMARY KEY, kind TEXT NOT NULL, source TEXT NOT NULL, destination TEXT NOT NULL, createdAt INTEGER NOT NULL,
  UNIQUE (kind, source, destination)
) STRICT;

CREATE TABLE launches (
  idempotencyKey TEXT PRIMARY KEY, fingerprint TEXT NOT NULL, chainId TEXT NOT NULL, relayIds TEXT NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE quotaFailures (id TEXT PRIMARY KEY, relayId TEXT, mailId TEXT) STRICT;
`
