/** DSH's list of sessions does not name their models, and reading every log at a start would take seconds. */
export const SESSION_MODEL_SCHEMA = 'ALTER TABLE sessions ADD COLUMN model TEXT;'
