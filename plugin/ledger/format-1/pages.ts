export const PAGE_SCHEMA = `
CREATE TABLE pages (
  itemId TEXT PRIMARY KEY REFERENCES inbox (id) ON DELETE CASCADE,
  pageId TEXT NOT NULL, version INTEGER NOT NULL, subagent INTEGER NOT NULL, html TEXT NOT NULL
) STRICT;
CREATE UNIQUE INDEX pageVersions ON pages (pageId, version);
`
