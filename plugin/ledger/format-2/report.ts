export const REPORT_SCHEMA = 'CREATE INDEX relaysByEnd ON relays (endedAt) WHERE endedAt IS NOT NULL;'
