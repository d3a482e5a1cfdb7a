// An outage is of one model, a spent quota is one too, and an ended one is kept for the report.

export const OUTAGE_SCHEMA = `
ALTER TABLE outages RENAME COLUMN provider TO id;
ALTER TABLE outages ADD COLUMN provider TEXT NOT NULL DEFAULT '';
ALTER TABLE outages ADD COLUMN model TEXT;
ALTER TABLE outages ADD COLUMN holdKey TEXT NOT NULL DEFAULT '';
UPDATE outages SET provider = id, holdKey = 'outage:' || id;
ALTER TABLE setbacks RENAME COLUMN provider TO outageId;

CREATE TABLE pastOutages (
  seq INTEGER PRIMARY KEY, provider TEXT NOT NULL, model TEXT, since INTEGER NOT NULL, endedAt INTEGER NOT NULL,
  cause TEXT NOT NULL
) STRICT;

-- The work that this hold paused now tries the model again, and asks anew if it must.
UPDATE inbox SET closedAt = max(createdAt, (SELECT ranAt FROM uptime)), closeReason = 'withdrawn'
WHERE key = 'quota' AND closedAt IS NULL;
DROP TABLE quotaFailures;
`
