import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { until } from '../verify/testing/project.ts'
import { commit, git, read, repository, write } from '../worktrees/testing/repository.ts'
import { BRANCH, night } from './testing/night.ts'

test('a night leaves one commit for each task, one inbox item, and no session or worktree of what has landed', async () => {
  const { hive, folder, run, work, claim, rest, relay, states, inbox, subjects, plan, tip, folderOf } = night({
    attempts: 1,
  })
  await run(['a', { id: 'b', after: 'a' }, 'idle', 'bad'])
  expect(await work('a')).toContain(`lands on the branch ${BRANCH}`)
  await work('b', cwd => write(cwd, { b: read(cwd, 'a') }))
  await work('idle', {})
  expect(inbox()).toEqual([])
  await claim('bad', { left: '', right: '' })
  await rest()

  expect(states()).toEqual({ a: 'landed', b: 'landed', idle: 'unchanged', bad: 'failed' })
  expect(subjects(BRANCH)).toEqual(['Do a', 'Do b'])
  expect(subjects()).toEqual([])
  expect(relay('b')).toMatchObject({ state: 'replied', changes: { state: 'landed', head: tip(), fileCount: 1 } })
  const detail = { head: tip(), into: 'main', fileCount: 2, plan: { landed: 2, failed: 1 } }
  expect(inbox()).toMatchObject([{ id: plan().branch.reviewId, kind: 'review', detail }])
  expect(hive.ledger.all("SELECT cwd FROM worktrees WHERE state != 'removed'")).toEqual([
    { cwd: folderOf(relay('bad').id) },
  ])
  await expect(hive.worktrees.merge(relay('bad').id, { into: BRANCH })).rejects.toThrow('only work that has passed')

  await hive.inbox.answer(inbox()[0].id, { decision: 'merge' })
  expect(tip('main')).toBe(tip())
  expect(read(folder, 'b')).toBe('a\n')
  expect(states()).toMatchObject({ a: 'merged', b: 'merged' })
  expect(inbox()).toEqual([])
})

test('work that landed with no check is not called verified to the task that follows it', async () => {
  const { run, work } = night({ check: '' })
  await run(['a', { id: 'b', after: 'a' }])
  await work('a')
  expect(await work('b')).toContain('Replied, not checked.')
})

test('a failed batch is split: the innocent land, and the culprit gets the tip and its reasons', async () => {
  const { run, work, relay, states, inbox, tracked, landingChecks, whileCheckedOut, tip } = night()
  await run(['left', 'x', 'right', 'y'])
  await whileCheckedOut(async aside => {
    for (const id of ['left', 'x', 'right', 'y']) await work(id)
    expect(tip()).toBe(tip('main'))
    expect(relay('y').blocker).toEqual({ reason: 'landing', branch: BRANCH, checkedOutAt: aside })
    expect(inbox()).toMatchObject([{ kind: 'attention', detail: { reason: 'checked-out' } }])
  })
  expect(landingChecks()).toEqual(['failed', 'passed', 'failed', 'passed'])
  expect(states()).toEqual({ left: 'landed', x: 'landed', right: 'pending', y: 'landed' })
  expect(inbox()).toEqual([])

  const mail = await work('right', cwd => write(cwd, { right: null, mended: read(cwd, 'left') }))
  expect(mail).toContain('exited with status 1')
  expect(relay('right')).toMatchObject({ verification: { state: 'passed', attempts: 2 }, changes: { fileCount: 1 } })
  expect(tracked(BRANCH)).toEqual(['.gitignore', 'left', 'mended', 'shared.txt', 'x', 'y'])
})

test('a conflict goes back with markers, and markers that stay fail the task', async () => {
  const { folder, run, work, relay } = night({ attempts: 2 })
  await run(['a', 'b', 'c'])
  for (const id of ['a', 'b', 'c']) await work(id, { 'shared.txt': `${id}\n` })
  const mail = await work('b', cwd => {
    expect(read(cwd, 'shared.txt')).toMatch(/^<{7} .*\na\n={7}\nb\n>{7} /)
    write(cwd, { 'shared.txt': 'a\nb\n' })
  })
  expect(mail).toContain('shared.txt')
  await work('c', {})
  expect(relay('c')).toMatchObject({ state: 'failed', error: { code: 'MERGE_CONFLICT' } })
  expect(git(folder, 'show', `${BRANCH}:shared.txt`)).toBe('a\nb')
})

test('each landing has a clean folder, with its own setup and no ignored file of a worker or an earlier check', async () => {
  const setup = '[ ! -e built ] && [ ! -e litter ] && grep -q one shared.txt && touch built'
  const { run, work, relay, states } = night({ setup, check: 'touch litter; echo spoilt > shared.txt', attempts: 1 })
  await run(['a', 'b', { id: 'c', check: '[ -s built ]' }])
  await work('a')
  await work('b')
  await work('c', { c: '', built: 'only in its own folder' })
  expect(states()).toEqual({ a: 'landed', b: 'landed', c: 'failed' })
  expect(relay('c').error).toMatchObject({ code: 'CHECK_FAILED', message: expect.stringContaining('clean copy') })
})

test('a cancel voids its batch, and is refused once the task has landed', async () => {
  const { hive, top, pool, flag, run, work, rest, relay, states, subjects, look, folder } = night()
  const open = flag('open')
  pool.check = `case $PWD in */landing-*) ${open.wait};; esac`
  await run(['a', 'b'])
  git(folder, 'worktree', 'add', '-q', join(top, 'aside'), BRANCH)
  for (const id of ['a', 'b']) await work(id)
  git(folder, 'worktree', 'remove', join(top, 'aside'))
  const looked = look()
  await until(() => relay('b').blocker.checkId)
  expect(states()).toEqual({ a: 'checking', b: 'checking' })
  await hive.do('cancel', relay('a').id, 'user')
  open.raise()
  await looked
  await rest()
  expect(subjects(BRANCH)).toEqual(['Do b'])
  await expect(hive.do('cancel', relay('b').id, 'user')).rejects.toMatchObject({ code: 'ALREADY_ENDED' })
})

test('a branch that could not work is refused with its fix, and nothing is made', async () => {
  const { hive, top, folder, pool, run } = night()
  git(folder, 'branch', 'mine')
  const other = repository()
  commit(other.folder, { c: '' })
  hive.session('far')
  const { runsElsewhere } = hive.agents
  hive.agents.runsElsewhere = id => id === 'far' || runsElsewhere.call(hive.agents, id)
  for (const [more, message] of [
    [{ into: 'main' }, /main is checked out in .* a new name/],
    [{ into: 'mine' }, /mine is not the hive's.*git branch -m/],
    [{ into: 'mine/x' }, /beside the branch mine/],
    [{ into: 'a b' }, /cannot be the name of a git branch/],
    [{ base: 'main~1' }, /At base: There is no branch/],
    [{ into: undefined, base: 'main' }, /Add "into"/],
    [{ pools: { coders: { ...pool, worktree: false } } }, /worktree: true/],
    [{ pools: { coders: pool, others: { ...pool, cwd: other.folder } } }, /One branch needs one repository/],
    [{ tasks: [{ id: 'a', to: 'far', text: 'Do it' }] }, /At tasks.0.to: .* runs on another host/],
  ])
    await expect(run(['a'], more)).rejects.toThrow(message)
  expect(git(folder, 'branch', '--format=%(refname:short)')).toBe('main\nmine')
  expect(existsSync(join(top, 'worktrees'))).toBe(false)
  expect(hive.plans.list()).toEqual([])

  await run(['a'], { base: 'mine' })
  await expect(run(['a'], { name: 'second', base: 'main' })).rejects.toThrow('The plan "nightly" has work on')
  await expect(run(['a'], { into: 'hive/other' })).rejects.toThrow('first merge or discard it')
})
