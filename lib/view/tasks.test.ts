import { expect, it } from 'vitest'
import { searchTasks } from './tasks.ts'

it('finds the task of a named session before one that mentions its name', () => {
  const tasks = [
    { id: 'ship', label: 'Prepare the rollout and ship', toTitle: 'Lead' },
    { id: 'test', label: 'Run the tests', toTitle: 'Tests' },
    { id: 'plan', label: 'Plan it', toTitle: 'Rollout' },
  ]
  expect(searchTasks(tasks, 'rollout').map(({ id }) => id)).toEqual(['plan', 'ship'])
})
