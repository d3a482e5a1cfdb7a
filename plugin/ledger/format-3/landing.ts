// A branch's row is stored before its plan's, and outlasts it: it is how the hive knows the branch as its own.

export const LANDING_SCHEMA = `
CREATE TABLE planBranches (
  plan TEXT PRIMARY KEY, name TEXT NOT NULL, base TEXT NOT NULL, checkout TEXT NOT NULL, pools TEXT NOT NULL,
  state TEXT NOT NULL, start TEXT NOT NULL, head TEXT NOT NULL, passed TEXT NOT NULL, size TEXT NOT NULL,
  conflicts INTEGER NOT NULL, move TEXT, lastMerge TEXT, reviewId TEXT
) STRICT;

CREATE TABLE landings (
  relayId TEXT PRIMARY KEY REFERENCES relays (id) ON DELETE CASCADE,
  plan TEXT NOT NULL, task TEXT NOT NULL, subfolder TEXT, state TEXT NOT NULL, commitId TEXT,
  droppedByName INTEGER NOT NULL, tipToMerge TEXT, checkedAt TEXT, failedCheckId TEXT
) STRICT;
CREATE INDEX landingsByState ON landings (plan, state);
CREATE INDEX landingsByTask ON landings (plan, task);

ALTER TABLE taskOrigins ADD COLUMN lands INTEGER NOT NULL DEFAULT 0;
ALTER TABLE taskOrigins ADD COLUMN unwanted INTEGER NOT NULL DEFAULT 0;
`
