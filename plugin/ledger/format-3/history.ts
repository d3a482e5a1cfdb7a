export const HISTORY_SCHEMA = `
CREATE INDEX relaysFailed ON relays (endedAt) WHERE state = 'failed' AND retriedAs IS NULL;
`
