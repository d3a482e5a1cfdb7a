import { join } from 'node:path'
import { expect, test } from 'vitest'
import { repository, write } from '../plugin/features/worktrees/testing/repository.ts'
import { uncommittedIn } from './uncommitted.ts'

test("changed and new files count as uncommitted, but not ignored ones or the plan's own", async () => {
  const { folder } = repository({ '.gitignore': '.env\n', 'app/a.js': '', 'b.js': '' })
  write(folder, { '.env': '', 'app/a.js': 'new', 'app/需求 1.md': '', 'app/plans/plan.yaml': '', 'b.js': 'new' })
  const plan = join(folder, 'app/plans/plan.yaml')
  expect(await uncommittedIn(join(folder, 'app'), plan)).toEqual(['app/a.js', 'app/需求 1.md'])
})
