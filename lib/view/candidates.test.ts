import { expect, it } from 'vitest'
import { readiestFirst } from './candidates.ts'
import { session } from './testing/sessions.ts'

const failed = session('Failed')
const sessions = [
  session('Blocked', { status: 'blocked' }),
  session('Running', { status: 'running' }),
  session('Elsewhere', { cwd: '/code/web' }),
  failed,
  session('Idle'),
]

it('offers a task to idle sessions before busy ones', () => {
  expect(readiestFirst(sessions).map(({ id }) => id)).toEqual(['Elsewhere', 'Failed', 'Idle', 'Running', 'Blocked'])
})

it('offers a hand-over to the others in the same workspace first', () => {
  const ids = readiestFirst(sessions, failed).map(({ id }) => id)
  expect(ids).toEqual(['Idle', 'Running', 'Blocked', 'Failed', 'Elsewhere'])
})
