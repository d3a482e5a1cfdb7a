export const HISTORY_SCHEMA = `
-- One index serves the text search and every filter of the relay list. A relay enters it once it has ended, in the
-- background; until then it is in unindexedRelays, which is all that a send pays for.
CREATE VIRTUAL TABLE relayIndex USING fts5 (tokens, content = '', contentless_delete = 1, detail = none, tokenize = ascii);
-- Its segments are merged in steps of our own, which are shorter than those that SQLite would take.
INSERT INTO relayIndex (relayIndex, rank) VALUES ('pgsz', 1000), ('automerge', 0), ('usermerge', 2);
CREATE TABLE unindexedRelays (seq INTEGER PRIMARY KEY) STRICT;
CREATE TRIGGER relayWritten AFTER INSERT ON relayTexts BEGIN
  INSERT OR IGNORE INTO unindexedRelays VALUES (new.seq);
END;
CREATE TRIGGER relayAnswered AFTER UPDATE OF reply, lateResult ON relayTexts BEGIN
  INSERT OR IGNORE INTO unindexedRelays VALUES (new.seq);
END;
CREATE TRIGGER relayRemoved AFTER DELETE ON relays BEGIN
  DELETE FROM unindexedRelays WHERE seq = old.seq;
  DELETE FROM relayIndex WHERE rowid = old.seq;
END;

CREATE INDEX chainsOpen ON chains (seq) WHERE open > 0;
CREATE INDEX chainsBySender ON chains (sender);
CREATE INDEX chainsByTokens ON chains (tokens);
CREATE INDEX chainsBySenderAndTokens ON chains (sender, tokens);
CREATE INDEX inboxOfChain ON inbox (chainId, closedAt) WHERE chainId IS NOT NULL;
CREATE INDEX mailOfChain ON mail (chainId) WHERE chainId IS NOT NULL;
CREATE INDEX launchesOfChain ON launches (chainId);
`
