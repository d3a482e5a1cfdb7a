/** The sessions that the hive made, until they are archived and their processes have ended. */
export const LEFTOVERS_SCHEMA = `
CREATE TABLE madeSessions (sessionId TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
INSERT INTO madeSessions SELECT sessionId FROM temporarySessions;
`
