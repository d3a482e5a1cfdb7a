// The scheduler keeps the order of a pool's queue, so a task's row no longer does. A pool can refuse approvals. A pool gains its verifiers.

export const POOL_SCHEMA = `
DROP INDEX poolTasksInLine;
ALTER TABLE poolTasks DROP COLUMN chainId;
ALTER TABLE poolTasks DROP COLUMN hop;
UPDATE poolTasks SET stage = 'queued' WHERE stage IN ('early', 'ready');
CREATE INDEX poolTasksByStage ON poolTasks (pool, stage);

ALTER TABLE pools ADD COLUMN approvals TEXT NOT NULL DEFAULT 'ask';
ALTER TABLE pools ADD COLUMN verifiers TEXT NOT NULL DEFAULT '{}';
`
