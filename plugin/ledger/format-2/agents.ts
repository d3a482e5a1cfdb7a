export const AGENTS_SCHEMA = `
CREATE TABLE agents (
  id TEXT PRIMARY KEY, name TEXT NOT NULL, cwd TEXT NOT NULL, tokenHash TEXT NOT NULL UNIQUE,
  createdAt INTEGER NOT NULL, heardAt INTEGER, chainId TEXT, relayId TEXT, groupId TEXT
) STRICT;

-- An outside agent has no log in DSH, so its latest facts are kept here.
CREATE TABLE agentFacts (
  agentId TEXT NOT NULL REFERENCES agents (id) ON DELETE CASCADE, seq INTEGER NOT NULL,
  letterId TEXT, fact TEXT NOT NULL, words TEXT, PRIMARY KEY (agentId, seq)
) STRICT;
CREATE INDEX agentReads ON agentFacts (agentId, seq, letterId) WHERE letterId IS NOT NULL;
`
