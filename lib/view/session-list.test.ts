import { expect, it } from 'vitest'
import { groupByWorkspace, listSessions, readFilter, workspaceChoices } from './session-list.ts'
import { searchSessions } from './session-search.ts'
import { session } from './testing/sessions.ts'

const NO_PARAMS = { q: null, status: null, workspace: null, sort: null }
const titles = sessions => sessions.map(({ title }) => title)
const list = (sessions, params = {}) => listSessions(sessions, readFilter({ ...NO_PARAMS, ...params }).filter)

const team = [
  session('Worker 10', { status: 'running', tokens: 5 }),
  session('Worker 2', { queued: 1, tokens: 9 }),
  session('Spare'),
  session('Lead', { awaiting: 2 }),
  session('Asker', { status: 'blocked', cwd: '/code/web' }),
  session('Last week', { status: 'cold', lastActiveAt: 1 }),
  session('Yesterday', { status: 'cold', lastActiveAt: 2, role: '翻译 "docs" (zh)' }),
]

it('puts what needs a person first, then coordinators, then those with work, and folds the cold', () => {
  const { shown, folded, counts } = list(team)
  expect(titles(shown)).toEqual(['Asker', 'Lead', 'Worker 2', 'Worker 10', 'Spare'])
  expect(titles(folded)).toEqual(['Yesterday', 'Last week'])
  expect(groupByWorkspace(shown).map(({ cwd }) => cwd)).toEqual(['/code/web', '/code/api'])
  expect(counts).toMatchObject({ all: 7, blocked: 1, running: 1, waiting: 1, idle: 2, cold: 2 })
})

it('shows cold sessions that were asked for, or are all there is', () => {
  expect(titles(list(team, { status: 'cold' }).shown)).toEqual(['Yesterday', 'Last week'])
  expect(titles(list(team, { q: 'e' }).shown)).toContain('Last week')
  expect(titles(list(team.slice(-2)).shown)).toHaveLength(2)
})

it('filters by workspace and sorts by cost', () => {
  expect(titles(list(team, { workspace: '/code/web' }).shown)).toEqual(['Asker'])
  expect(titles(list(team, { sort: 'tokens' }).shown).slice(0, 2)).toEqual(['Worker 2', 'Worker 10'])
})

it('names the parameters that it cannot use, and forgives spaces and letter case', () => {
  expect(readFilter({ ...NO_PARAMS, status: ' Running ', sort: 'constructor' })).toMatchObject({
    filter: { status: 'running', sort: 'status' },
    malformed: ['sort'],
  })
})

it.each([
  ['"DOCS" (', ['Yesterday']],
  ['ｗｏｒｋｅｒ　１０', ['Worker 10']],
  ['翻译', ['Yesterday']],
  ['.*', []],
])('takes the search %s as text', (search, expected) => {
  expect(titles(searchSessions(team, search))).toEqual(expected)
})

it('ranks a match in the title above one in the role', () => {
  const sessions = [session('Lead', { status: 'running', role: 'Sends docs' }), session('Docs', { status: 'cold' })]
  expect(titles(searchSessions(sessions, 'docs'))).toEqual(['Docs', 'Lead'])
})

it('tells two folders of one name apart', () => {
  const sessions = ['/a/app', '/b/app', 'C:\\code\\web\\'].map(cwd => session(cwd, { cwd }))
  expect(workspaceChoices(sessions).map(({ label }) => label)).toEqual(['/a/app', '/b/app', 'web'])
})
