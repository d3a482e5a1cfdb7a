export const VERIFICATION_SCHEMA = `
CREATE TABLE verifications (
  relayId TEXT PRIMARY KEY REFERENCES relays (id) ON DELETE CASCADE,
  verifiers TEXT NOT NULL, maxAttempts INTEGER NOT NULL, attempts INTEGER NOT NULL, round INTEGER NOT NULL,
  verifier TEXT, claim TEXT, objection TEXT, rejections TEXT NOT NULL
) STRICT;
CREATE INDEX verificationsUnderWay ON verifications (verifier) WHERE verifier IS NOT NULL;
CREATE INDEX relaysBeingVerified ON relays (target) WHERE status ->> 'for' = 'verification';
`
