import { expect, test } from 'vitest'
import { commit } from '../worktrees/testing/repository.ts'
import { BRANCH, night } from './testing/night.ts'

test('a plan whose untouched code fails goes on from the commit that mends it', async () => {
  const { folder, run, work, inbox, tip, subjects } = night()
  commit(folder, { left: '', right: '' })
  await run(['a'])
  expect(inbox()).toMatchObject([{ kind: 'hold', detail: { reason: 'check' } }])

  const mended = commit(folder, { right: null })
  expect((await run(['a'])).started).toEqual([])
  expect([inbox(), tip()]).toEqual([[], mended])
  await work('a')
  expect(subjects(BRANCH).at(-1)).toBe('Do a')
})

test('running a plan again to follow it leaves its branch at the commit that was checked', async () => {
  const { folder, run, tip } = night()
  await run(['a'])
  const checked = tip()
  commit(folder, { left: '', right: '' })
  await run(['a'])
  expect(tip()).toBe(checked)
})

test('a protected path that is not there is pointed out before the work', async () => {
  const { hive, specOf } = night({ protect: ['shared.txt', '**/*.test.js', 'tests/**'] })
  expect((await hive.plans.check(specOf(['a']))).warnings).toEqual([
    expect.stringContaining('protects "tests/**", but'),
  ])
})

test("a failed task's error is for people: it has the output, with no fence and no advice for a next attempt", async () => {
  const { run, work, relay } = night({ attempts: 1, check: '! { [ -e left ] && [ -e right ] && echo Both; }' })
  await run(['left', 'right'])
  await work('left')
  await work('right')
  expect(relay('right').error.message).toMatch(/^The work fails in a clean copy .* The end of its output:\nBoth\s*$/)
})
