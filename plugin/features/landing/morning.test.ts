import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { resultOf } from '../../../lib/contract/standing.ts'
import { until } from '../verify/testing/project.ts'
import { commit, git, write } from '../worktrees/testing/repository.ts'
import { BRANCH, night } from './testing/night.ts'

test('a base that has moved is checked with the branch first, and an undone merge opens the review again', async () => {
  const { hive, folder, run, work, merge, look, tip, inbox, states, tracked } = night()
  await run(['left'])
  await work('left')
  const moved = commit(folder, { right: '' })
  await expect(merge()).rejects.toMatchObject({ code: 'CHECK_FAILED' })
  await expect(merge({ head: moved })).rejects.toMatchObject({ code: 'OTHER_COMMIT' })
  expect(tip('main')).toBe(moved)

  commit(folder, { right: null, left: 'mine\n' })
  expect((await hive.landing.diff('nightly')).obstacles.conflicts).toEqual(['left'])
  await expect(merge()).rejects.toMatchObject({ code: 'MERGE_CONFLICT' })

  const before = commit(folder, { left: null, other: '' })
  expect((await merge()).tasks).toMatchObject([{ title: 'Do left' }])
  expect(git(folder, 'rev-parse', 'main^1', 'main^2')).toBe(`${before}\n${tip()}`)
  expect(tracked()).toEqual(['.gitignore', 'left', 'other', 'shared.txt'])
  expect((await merge()).tasks).toEqual([])

  git(folder, 'reset', '-q', '--hard', before)
  await look()
  expect(states()).toEqual({ left: 'landed' })
  expect(inbox()).toHaveLength(1)
})

test('a commit that the person has amended away does not ride in with the branch', async () => {
  const { folder, run, work, merge, tracked, subjects } = night()
  commit(folder, { secret: 'key', kept: '' })
  await run(['a'])
  await work('a')
  git(folder, 'rm', '-q', 'secret')
  git(folder, 'commit', '-q', '--amend', '-m', 'Amended')
  await merge()
  expect(subjects()).toEqual(['Amended', 'Do a'])
  expect(tracked()).not.toContain('secret')
})

test('a squash by hand counts as merged, and the next run starts from the new base', async () => {
  const { folder, run, work, look, plan, inbox, subjects } = night()
  await run(['a'])
  await work('a')
  await run(['a', 'b'])
  expect(inbox()).toEqual([])
  await work('b')
  expect(subjects(BRANCH)).toEqual(['Do a', 'Do b'])
  git(folder, 'merge', '-q', '--squash', BRANCH)
  git(folder, 'commit', '-qm', 'Squashed')
  commit(folder, { a: 'changed since' })
  await look()
  expect(plan().branch.state).toBe('merged')
  expect(inbox()).toEqual([])

  expect((await run(['a', 'b', { id: 'c', after: 'a' }])).started).toEqual(['c'])
  await work('c')
  expect(subjects(BRANCH)).toEqual(['Squashed', 'By the person', 'Do c'])
})

test('a drop takes a task and its dependents off, or moves nothing, and they stay out until edited', async () => {
  const { hive, run, work, drop, tip, subjects, states, relay, inbox, specOf, whileCheckedOut } = night()
  const tasks = ['a', { id: 'b', after: 'a' }, { id: 'c', after: 'b' }, 'd', 'e']
  await run(tasks)
  for (const id of ['a', 'b', 'd', 'e']) await work(id)
  const whole = tip()
  await expect(drop('nothing')).rejects.toMatchObject({ code: 'NOT_FOUND' })

  expect(await drop(' B ')).toEqual({ branch: BRANCH, head: tip(), tasks: ['b', 'c'] })
  expect(tip()).not.toBe(whole)
  expect(subjects(BRANCH)).toEqual(['Do a', 'Do d', 'Do e'])
  expect(relay('c').state).toBe('cancelled')
  expect(relay('e').changes.head).toBe(tip())
  expect(states()).toMatchObject({ b: 'dropped', c: 'dropped' })
  expect(resultOf(relay('b'))).toBe('dropped')
  const results = hive.plans.get('nightly').tasks.map(task => task.result)
  expect(results).toEqual(['landed', 'dropped', undefined, 'landed', 'landed'])
  const drawn = hive.history.graph(relay('b').chainId).edges.flatMap(edge => edge.relays)
  expect(drawn.find(({ id }) => id === relay('b').id).result).toBe('dropped')
  expect(inbox()).toMatchObject([{ detail: { head: tip(), plan: { landed: 3, failed: 0 } } }])
  expect((await hive.worktrees.diff(relay('b').id)).files).toMatchObject([{ path: 'b' }])

  expect((await run(tasks)).started).toEqual([])
  const { tasks: steps } = await hive.plans.check(specOf(tasks))
  expect(steps.map(task => task.reason)).toEqual(['replied', 'dropped', 'dropped', 'replied', 'replied'])

  await whileCheckedOut(async aside => {
    await expect(drop('e')).rejects.toMatchObject({ code: 'CHECKOUT_DIRTY' })
    commit(aside, { mine: '' })
  })
  await expect(drop('e')).rejects.toThrow('commits that the hive did not make')
  expect((await run(tasks.with(1, { id: 'b', after: 'a', text: 'Do b well' }))).started).toEqual(['b', 'c'])
})

test('a task that others need is not dropped, and its new version reworks it', async () => {
  const { run, work, drop, tip, subjects } = night()
  await run(['a'])
  await work('a')
  await run(['a', 'needs-a'])
  await work('needs-a')
  const whole = tip()
  await expect(drop('a')).rejects.toMatchObject({ code: 'CHECK_FAILED' })
  expect(tip()).toBe(whole)
  await run([{ id: 'a', text: 'Do a well' }, 'needs-a'])
  expect(await work('a', { a: 'better' })).toContain('an earlier version of this task')
  expect(subjects(BRANCH)).toEqual(['Do a', 'Do needs-a', 'Do a well'])
})

test('a changed task replaces its unmerged commit, and a discarded branch can be had back', async () => {
  const { hive, folder, run, work, subjects, tracked, tip, inbox, plan } = night()
  await run(['a', 'b'])
  await work('a', { old: '' })
  await work('b')
  const tasks = [{ id: 'a', text: 'Do a well' }, 'b']
  await run(tasks)
  await work('a', cwd => write(cwd, { a: String(existsSync(join(cwd, 'old'))) }))
  expect(subjects(BRANCH)).toEqual(['Do b', 'Do a well'])
  expect(tracked(BRANCH)).not.toContain('old')
  expect(git(folder, 'show', `${BRANCH}:a`)).toBe('false')

  const head = tip()
  await hive.inbox.answer(inbox()[0].id, { decision: 'discard' })
  expect(plan().branch.state).toBe('discarded')
  expect(git(folder, 'branch', '--list', BRANCH)).toBe('')
  expect(git(folder, 'for-each-ref', '--contains', head)).toContain('refs/hive/discarded/')
  expect((await run(tasks)).started).toEqual([])
  expect((await run(tasks, { again: true })).branch).toMatchObject({ state: 'open', head: tip('main') })
})

test('a plan is forgotten only once its work is decided, and its name then begins afresh', async () => {
  const { hive, run, work, merge, states } = night()
  await run(['a'])
  expect(() => hive.plans.forget('nightly')).toThrow('is not over')
  await work('a')
  expect(() => hive.plans.forget('nightly')).toThrow('is not over')
  await merge()
  hive.plans.forget('nightly')
  expect(hive.plans.list()).toEqual([])

  await run(['a'])
  expect(states()).toEqual({ a: 'pending' })
})

test.each(['discard', 'drop'])('a %s takes the worktree of a task whose work was not yet committed', async decision => {
  const { hive, folder, run, work, relay, folderOf, rest, drop, inbox } = night()
  await run(['a', 'b'])
  await work('a')
  const { id, to } = relay('b')
  const [worker, cwd] = [hive.session(to), folderOf(id)]
  await worker.next()
  write(cwd, { half: 'done' })
  // A turn takes a moment to stop.
  hive.agentKind.abortTurn = () => {}
  if (decision === 'drop') await drop('b')
  else {
    await hive.do('cancel', id, 'user')
    await hive.inbox.answer(inbox()[0].id, { decision })
  }
  await hive.restart()
  await rest()

  const { state, head } = hive.relay(id).changes
  expect([state, existsSync(cwd), git(folder, 'show', `${head}:half`)]).toEqual(['discarded', false, 'done'])
  expect(git(folder, 'for-each-ref', '--contains', head)).toContain('refs/hive/discarded/')
})

test("the badge counts a branch's review, after a restart too, until it is decided", async () => {
  const { hive, run, work, merge, inbox } = night()
  await run(['a'])
  await work('a')
  await hive.restart()
  const [review] = inbox()
  expect(review).toMatchObject({ kind: 'review', needsYou: true, blocks: 0 })
  await merge()
  expect(hive.inbox.item(review.id).needsYou).toBe(false)
})

test("the morning tells which tasks' own checks a later task has broken, until that one is dropped", async () => {
  const { hive, run, work, drop, plan, inbox, relay, look, states } = night({ setup: 'touch built' })
  const guarded = id => ({ id, check: `[ -e built ] && [ ! -e breaks-${id} ]` })
  const broken = () => plan().tasks.flatMap(({ id, landing }) => (landing.failedCheckId ? id : []))
  await run([guarded('a'), guarded('b'), guarded('c'), 'late'])
  for (const id of 'abc') await work(id)
  await work('late', { 'breaks-a': '', 'breaks-c': '' })
  expect(states()).toEqual({ a: 'landed', b: 'landed', c: 'landed', late: 'landed' })
  expect([broken(), plan().branch.busy]).toEqual([['a', 'c'], null])
  expect(inbox()).toMatchObject([{ excerpt: expect.stringContaining('no longer passes on the branch: a, c.') }])
  expect(hive.verify.checksOf(relay('a').id).at(-1)).toMatchObject({ command: guarded('a').check, state: 'failed' })

  await drop('late')
  await look()
  expect([broken(), plan().branch.busy]).toEqual([[], null])
  expect(inbox()[0].excerpt).toBe('3 tasks have landed.')
})

test('a merge does not wait for the recheck of the final tip', async () => {
  const { hive, run, work, claim, merge, plan, tip } = night()
  await run([{ id: 'a', check: '[ ! -e b ] || sleep 600' }, 'b'])
  await work('a')
  await claim('b')
  await until(async () => {
    await hive.settle()
    return hive.ledger.get("SELECT 1 FROM checkRuns WHERE state = 'running' AND command LIKE '%sleep%'")
  })
  expect(plan().branch.busy).toBe('recheck')
  await merge()
  expect([tip('main'), plan().branch.busy]).toEqual([tip(), null])
})
