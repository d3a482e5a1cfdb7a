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
