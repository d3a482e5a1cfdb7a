// Format 3 stores a task's change as its own diff (`base` to `head`), with the tasks that it was built on.
// A change of format 2 keeps the wider diff that its review showed where the two cannot be told apart: a rework, one
// that resolved conflicts, and one that lies on work done outside a task.

export const WORKTREE_SCHEMA = `
CREATE TABLE taskOrigins (
  relayId TEXT PRIMARY KEY REFERENCES relays (id) ON DELETE CASCADE, cwd TEXT NOT NULL, origin TEXT NOT NULL
) STRICT;
CREATE INDEX taskOriginsOfFolder ON taskOrigins (cwd);

ALTER TABLE worktrees ADD COLUMN parent TEXT;
ALTER TABLE commits ADD COLUMN start TEXT;
ALTER TABLE commits ADD COLUMN ignored TEXT;
ALTER TABLE commits ADD COLUMN merged TEXT;
CREATE INDEX commitsByRevised ON commits (revises) WHERE revises IS NOT NULL;
CREATE INDEX commitsByMergeTime ON commits (merged ->> 'at') WHERE merged IS NOT NULL;

UPDATE commits SET
  base = coalesce(base, (SELECT base FROM commits earlier WHERE earlier.relayId = commits.revises), outset ->> 'before'),
  start = json_object('at', 0, 'root', coalesce(base, outset ->> 'before'), 'builtOn', json('[]'),
    'brought', outset -> 'brought', 'conflicts', outset -> 'conflicts')
WHERE outset IS NOT NULL;

UPDATE commits SET base = outset ->> 'start', start = json_set(start, '$.builtOn', json((
  WITH RECURSIVE earlier (id) AS (
    SELECT afterId FROM dependencies WHERE relayId = commits.relayId
    UNION SELECT afterId FROM dependencies JOIN earlier ON relayId = earlier.id
  )
  SELECT json_group_array(json_object('relayId', other.relayId)) FROM commits other
  WHERE other.summary IS NOT NULL AND other.rowid < commits.rowid AND other.state != 'merged'
    AND (other.folder = commits.folder OR other.relayId IN earlier)
)))
WHERE revises IS NULL AND outset ->> 'conflicts' = '[]' AND state != 'merged' AND outset ->> 'before' IN (
  SELECT head FROM commits other WHERE other.folder = commits.folder AND other.rowid < commits.rowid
  UNION SELECT start FROM worktrees WHERE folder = commits.folder
);

UPDATE commits SET merged = json_object('into', (SELECT target FROM worktrees WHERE folder = commits.folder), 'commit', head, 'at', 0)
WHERE state = 'merged';

UPDATE worktrees SET start = coalesce((
  SELECT coalesce(head, base) FROM commits
  WHERE folder = worktrees.folder AND outset IS NOT NULL AND (summary IS NOT NULL OR head IS NULL) ORDER BY rowid DESC
), start);

ALTER TABLE commits DROP COLUMN outset;
`
