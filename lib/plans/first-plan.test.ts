import { expect, test } from 'vitest'
import { PlanBody } from '../contract/plans.ts'
import { readPlanFile } from './file.ts'
import { firstPlan } from './first-plan.ts'
import { toolchainOf } from './toolchains.ts'

const TESTED = '{ "scripts": { "test": "vitest" } }'

function poolFor(files) {
  const project = { paths: Object.keys(files), has: path => path in files, read: path => files[path] ?? '' }
  const plan = PlanBody.parse(
    readPlanFile(firstPlan({ folder: '.我的 app (2)', stem: 'plan', cwd: '..' }, toolchainOf(project))).plan,
  )
  expect(plan).toMatchObject({ name: '我的-app-2', budget: 5, into: 'hive/nightly' })
  return plan.pools[plan.name]
}

test.each([
  [{ 'package.json': TESTED, 'package-lock.json': '' }, 'npm ci', 'npm test'],
  [{ 'package.json': TESTED }, 'npm install --no-package-lock', 'npm test'],
  [{ 'package.json': TESTED, 'pnpm-lock.yaml': '' }, 'pnpm install --frozen-lockfile', 'pnpm test'],
  [{ 'package.json': TESTED, 'yarn.lock': '', '.yarnrc.yml': '' }, 'yarn install --immutable', 'yarn test'],
  [{ 'package.json': '{', 'package-lock.json': '', Makefile: 'test: all\n' }, 'npm ci', 'make test'],
  [{ 'package.json': '{"scripts":{"test":"echo no test specified"}}', 'package-lock.json': '' }, 'npm ci', undefined],
  [
    { 'requirements.txt': '', 'pyproject.toml': '[project]', 'tests/test_a.py': '' },
    'python3 -m venv .venv && .venv/bin/pip install -r requirements.txt -e . pytest',
    '.venv/bin/python -m pytest',
  ],
  [{ 'Cargo.toml': '' }, 'cargo fetch', 'cargo test'],
  [{ 'go.mod': '' }, 'go mod download', 'go test ./...'],
  [{ 'README.md': '' }, undefined, undefined],
])('a project with %j is set up by %j and checked by %j', (files, setup, check) => {
  const pool = poolFor(files)
  expect([pool.setup, pool.check, pool.cwd, pool.worktree]).toEqual([setup, check, '..', true])
})

test('it protects the tests that there are, and the file that runs them', () => {
  const { protect } = poolFor({ 'package.json': TESTED, 'test/a.spec.js': '', 'src/b.test.ts': '' })
  expect(protect).toEqual(['package.json', 'test/**', '**/*.test.*'])
})

test("a project's other plans get a name, a pool and a branch of their own", () => {
  const { plan } = readPlanFile(firstPlan({ folder: 'app', stem: 'docs 2', cwd: '.' }, { protect: [] }))
  expect(plan).toMatchObject({ name: 'docs-2-app', into: 'hive/docs-2', pools: { 'docs-2-app': { cwd: '.' } } })
})
