// Format 2 keeps each state of a relay as one tagged value. The columns that SQLite derives from those serve the indexes.

const RELAYS = `
CREATE TABLE relays2 (
  seq INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL UNIQUE, chainId TEXT NOT NULL, parentId TEXT,
  batchId TEXT NOT NULL, hop INTEGER NOT NULL, ordinal INTEGER NOT NULL, sender TEXT NOT NULL, target TEXT NOT NULL,
  label TEXT NOT NULL, kind TEXT NOT NULL, mode TEXT NOT NULL, via TEXT NOT NULL, callId TEXT,
  status TEXT NOT NULL, owed TEXT NOT NULL, validity TEXT NOT NULL, deadline TEXT NOT NULL, crossings TEXT NOT NULL,
  late INTEGER NOT NULL, retryOf TEXT, retriedAs TEXT, createdAt INTEGER NOT NULL, endedAt INTEGER, timeline TEXT NOT NULL,
  turns INTEGER NOT NULL, tokens INTEGER NOT NULL, queuedMs INTEGER NOT NULL, workingMs INTEGER NOT NULL,
  waitingMs INTEGER NOT NULL, personMs INTEGER NOT NULL,
  state TEXT AS (status ->> 'state') STORED, holdId TEXT AS (status ->> 'holdId') STORED,
  owes TEXT AS (nullif(owed ->> 'kind', 'nothing')) STORED, deadlineAt INTEGER AS (deadline ->> 'at') STORED
) STRICT;

INSERT INTO relays2 SELECT seq, id, chainId, parentId, batchId, hop, ordinal, sender, target, label,
  CASE WHEN question THEN 'question' WHEN expectReply THEN 'request' ELSE 'notice' END, mode, via, callId,
  CASE
    WHEN state = 'held' THEN json_object('state', state, 'holdId', holdId)
    WHEN holdId IS NOT NULL THEN json_object('state', 'waiting', 'for', 'person', 'holdId', holdId)
    WHEN state = 'waiting' THEN json_object('state', state, 'for', waitingFor)
    WHEN errorCode IS NOT NULL THEN json_object('state', state, 'code', errorCode, 'message', coalesce(errorMessage, ''))
    ELSE json_object('state', state)
  END,
  CASE
    WHEN waitCallId IS NOT NULL THEN json_object('kind', 'blocking', 'callId', waitCallId)
    WHEN outcome = 'mailed' THEN json_object('kind', outcome, 'mailId', outcomeMailId)
    ELSE json_object('kind', coalesce(outcome, 'nothing'))
  END,
  CASE WHEN voidUntold THEN 'void-untold' WHEN voided THEN 'void' ELSE 'valid' END,
  CASE
    WHEN pausedAt IS NULL THEN json_object('kind', 'running', 'at', deadlineAt)
    ELSE json_object('kind', 'paused', 'leftMs', deadlineAt - pausedAt)
  END,
  crossings, late, retryOf, retriedAs, createdAt, endedAt, timeline, turns, tokens, queuedMs, workingMs, waitingMs, personMs
FROM relays;
DROP TABLE relays;
ALTER TABLE relays2 RENAME TO relays;

CREATE INDEX relaysByChain ON relays (chainId);
CREATE INDEX relaysByParent ON relays (parentId) WHERE parentId IS NOT NULL;
CREATE INDEX relaysInDigests ON relays (batchId, owes) WHERE owes IS NOT NULL;
CREATE INDEX relaysOpenByTarget ON relays (target, state) WHERE endedAt IS NULL;
CREATE INDEX relaysOpenBySender ON relays (sender) WHERE endedAt IS NULL;
CREATE INDEX relaysByPair ON relays (sender, target);
CREATE INDEX relaysByTarget ON relays (target, chainId);
CREATE INDEX relaysByDeadline ON relays (deadlineAt, parentId) WHERE endedAt IS NULL;
CREATE INDEX relaysByHold ON relays (holdId) WHERE holdId IS NOT NULL;
CREATE INDEX relaysWaitedOn ON relays (sender) WHERE owes = 'blocking';
CREATE INDEX relaysVoidUntold ON relays (target) WHERE validity = 'void-untold';
CREATE TRIGGER relayRemoved AFTER DELETE ON relays BEGIN
  DELETE FROM unindexedRelays WHERE seq = old.seq;
  DELETE FROM relayIndex WHERE rowid = old.seq;
END;

UPDATE relayTexts SET draft = NULL WHERE draft IS NOT NULL;
ALTER TABLE relayTexts RENAME COLUMN draft TO markup;
`

const MAIL = `
ALTER TABLE batches RENAME COLUMN causeId TO relayId;
ALTER TABLE mail RENAME COLUMN causeId TO relayId;
ALTER TABLE mail RENAME COLUMN logPosition TO cursor;
DROP INDEX mailByCause;
CREATE INDEX mailByRelay ON mail (relayId);
UPDATE mail SET state = CASE
  WHEN callId IS NOT NULL THEN 'in-call'
  WHEN relayId IN (SELECT id FROM relays WHERE validity != 'valid') THEN 'revoked'
  WHEN kind = 'resume' AND chainId IN (SELECT id FROM chains WHERE stopped) THEN 'revoked'
  ELSE 'offered'
END WHERE state = 'handed';
`

const TURNS = `
ALTER TABLE turns RENAME COLUMN causeId TO relayId;
ALTER TABLE turns RENAME COLUMN logPosition TO cursor;
ALTER TABLE turns ADD COLUMN purposeCursor INTEGER NOT NULL DEFAULT 0;
ALTER TABLE turns ADD COLUMN stage TEXT NOT NULL DEFAULT 'working';
UPDATE turns SET stage = CASE WHEN aborted THEN 'aborted' WHEN afterReply THEN 'after-reply' ELSE 'working' END;
ALTER TABLE turns DROP COLUMN afterReply;
ALTER TABLE turns DROP COLUMN aborted;

CREATE TABLE background (
  id TEXT PRIMARY KEY, sessionId TEXT NOT NULL, workId TEXT NOT NULL, kind TEXT NOT NULL, label TEXT NOT NULL,
  chainId TEXT NOT NULL, relayId TEXT, wait TEXT NOT NULL, stallsAt INTEGER AS (wait ->> 'stallsAt') STORED
) STRICT, WITHOUT ROWID;
INSERT INTO background SELECT id, sessionId, workId, 'job', workId, chainId, causeId,
  CASE WHEN holdsReply THEN json_object('kind', 'awaited', 'stallsAt', coalesce(stallsAt, unixepoch() * 1000 + 600000))
  ELSE json_object('kind', 'released') END
FROM backgroundWork;
DROP TABLE backgroundWork;

CREATE TABLE goals (
  sessionId TEXT PRIMARY KEY, goalId TEXT NOT NULL, revision INTEGER NOT NULL, chainId TEXT NOT NULL
) STRICT, WITHOUT ROWID;
`

const CHAINS = `
ALTER TABLE chains ADD COLUMN tokenGrant INTEGER;
UPDATE chains SET endedAt = NULL
WHERE id IN (SELECT chainId FROM turns UNION SELECT chainId FROM mail WHERE state IN ('pending', 'offered', 'in-call'));
DROP INDEX chainsOpen;
CREATE INDEX chainsOpen ON chains (seq) WHERE endedAt IS NULL;
`

// Format 1 did not note when the host last ran. The last thing that happened in it is the closest to that.
const UPTIME = `
CREATE TABLE uptime (id TEXT PRIMARY KEY, ranAt INTEGER NOT NULL) STRICT, WITHOUT ROWID;
INSERT INTO uptime SELECT 'host', coalesce(max(at), 0) FROM (
  SELECT max(coalesce(endedAt, timeline ->> '$[#-1].since')) AS at FROM relays UNION ALL SELECT max(lastActiveAt) FROM sessions
);
`

export const CORE_SCHEMA = RELAYS + MAIL + TURNS + CHAINS + UPTIME
