// Format 3 gives two of a relay's fields plainer names, and ties a steer to its task.

export const CORE_SCHEMA = `
ALTER TABLE relays RENAME COLUMN owed TO delivery;
ALTER TABLE relays RENAME COLUMN owes TO deliveryKind;
DROP INDEX relaysOwedByTarget;
CREATE INDEX relaysUndeliveredByTarget ON relays (target) WHERE deliveryKind IS NOT NULL;

UPDATE relays SET validity = 'void-unnotified' WHERE validity = 'void-untold';
DROP INDEX relaysVoidUntold;
CREATE INDEX relaysVoidUnnotified ON relays (target) WHERE validity = 'void-unnotified';

ALTER TABLE relays ADD COLUMN steers TEXT;
CREATE INDEX relaysSteering ON relays (steers) WHERE steers IS NOT NULL;
`
