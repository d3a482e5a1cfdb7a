import { existsSync, readdirSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { failed } from '../../core/testing/hive.ts'
import { project } from './testing/hive.ts'
import { commit, git, read, write } from './testing/repository.ts'

const refused = (code, pattern) => ({ code, message: expect.stringMatching(pattern) })

describe('a merge', () => {
  it('brings the undecided tasks below it by name, as one commit each, and no discarded one', async () => {
    const { coder, task, merge, discard, diff, paths, stateOf, tracked, subjects, folder, reviews } = project()
    const one = await coder()
    const first = await task(one, 'First', { 'one.txt': '1\n' })
    const second = await task(one, 'Second', { 'two.txt': '2\n' })
    const third = await task(await coder('Other'), 'Third', { 'two.txt': '2\n3\n' }, { after: [second] })
    const needy = await task(one, 'Needy', { 'one.txt': '1\nmore\n' })
    commit(folder, { 'mine.txt': 'm\n' })
    await discard(first)

    expect(await diff(third)).toMatchObject({ builtOn: [{ title: 'Second' }], leftOut: [{ title: 'First' }] })
    expect(await paths(third)).toEqual(['two.txt'])
    expect((await merge(third)).tasks.map(({ relayId }) => relayId)).toEqual([second, third])
    await expect(merge(needy)).rejects.toMatchObject(
      refused('MERGE_CONFLICT', /"First", which was discarded, in one\.txt/),
    )
    expect(tracked()).toEqual(['a.txt', 'b.txt', 'mine.txt', 'two.txt'])
    expect(subjects()).toEqual(['By the person', 'Second', 'Third'])
    expect([[first, second, third].map(stateOf), reviews()]).toEqual([['discarded', 'merged', 'merged'], [needy]])
  })

  it('brings back nothing that the person has amended away', async () => {
    const { coder, task, merge, folder, tracked } = project()
    commit(folder, { 'oops.pem': 'KEY\n', 'c.txt': 'c\n' })
    const id = await task(await coder(), 'Work', { 'd.txt': 'd\n' })
    git(folder, 'rm', '-q', 'oops.pem')
    git(folder, 'commit', '-q', '--amend', '--no-edit')
    await merge(id)
    expect(tracked()).toEqual(['a.txt', 'b.txt', 'c.txt', 'd.txt'])
    expect(git(folder, 'log', '--format=%s', 'main', '--', 'oops.pem')).toBe('')
  })

  it('of conflicting parents puts no marker in any commit, and is refused once one is discarded', async () => {
    const { pool, task, merge, discard, folder, subjects } = project()
    const coders = await pool(3)
    const parents = [
      await task(coders, 'One', { 'a.txt': '1\n' }),
      await task(coders, 'Two', { 'a.txt': '2\n', c: 'c' }),
    ]
    const resolve = (cwd, mail) => {
      expect([mail, read(cwd, 'a.txt')]).toEqual([
        expect.stringContaining('markers in a.txt'),
        expect.stringContaining('<<<<<<<'),
      ])
      write(cwd, { 'a.txt': '12\n' })
    }
    await merge(await task(coders, 'Both', resolve, { after: parents }))
    expect([subjects(), read(folder, 'a.txt'), git(folder, 'log', '-G<<<', '--format=%s')]).toEqual([
      ['One', 'Two', 'Both'],
      '12\n',
      '',
    ])

    const others = [await task(coders, 'Three', { 'a.txt': '3\n' }), await task(coders, 'Four', { 'a.txt': '4\n' })]
    const both = await task(coders, 'Both again', resolve, { after: others })
    await discard(others[1])
    await expect(merge(both)).rejects.toMatchObject(refused('MERGE_CONFLICT', /"Four", which was discarded/))
  })
})

describe('a task', () => {
  it("starts from the newest commit, with its session's undecided work and what a chat left", async () => {
    const { coder, task, merge, discard, folder, hive, paths } = project()
    const one = await coder()
    await merge(await task(one, 'Merged', { 'merged.txt': 'm\n' }))
    await discard(await task(one, 'Discarded', { 'discarded.txt': 'd\n' }))
    await task(one, 'Open', { 'open.txt': 'o\n' })
    commit(folder, { 'merged.txt': 'moved on\n' })
    write(one.cwd, { 'chat.txt': 'c\n' })
    const id = await task(one, 'Next', (cwd, mail) => {
      expect(readdirSync(cwd).filter(name => name.length > 5)).toEqual(['chat.txt', 'merged.txt', 'open.txt'])
      expect([read(cwd, 'merged.txt'), mail]).toEqual([
        'moved on\n',
        expect.stringMatching(/restore, mv.*may be denied/),
      ])
    })
    expect([hive.relay(id).changes.files.map(({ path }) => path), await paths(id)]).toEqual([
      ['chat.txt'],
      ['chat.txt', 'open.txt'],
    ])
  })

  it("is not given its session's conflict to resolve, and a rework replaces what it reworks", async () => {
    const { coder, task, merge, sendBack, finish, folder, subjects, stateOf } = project()
    const one = await coder()
    const first = await task(one, 'First', { 'a.txt': 'theirs\n', 'wrong.txt': 'w\n' })
    commit(folder, { 'a.txt': 'mine\n' })
    const second = await task(one, 'Second', cwd => write(cwd, { 'copy.txt': read(cwd, 'a.txt') }))
    const rework = await finish(await sendBack(first), { 'a.txt': 'both\n', 'wrong.txt': null })
    await merge(second)
    expect(subjects()).toEqual(['By the person', 'First', 'Second'])
    expect([read(folder, 'a.txt'), read(folder, 'copy.txt'), existsSync(join(folder, 'wrong.txt'))]).toEqual([
      'both\n',
      'theirs\n',
      false,
    ])
    expect([first, rework].map(stateOf)).toEqual(['merged', 'merged'])
  })

  it('that is retried in a pool goes on from its work, with one review', async () => {
    const { pool, hive, finish, reviews, paths, merge, subjects } = project()
    const first = await finish(await hive.launch(await pool(), 'Write both'), { 'half.txt': '1\n' }, failed())
    const { id } = await hive.do('retry', first, {})
    await finish(id, cwd => write(cwd, { 'rest.txt': read(cwd, 'half.txt') }))
    expect([reviews(), await paths(id)]).toEqual([[id], ['half.txt', 'rest.txt']])
    await merge(id)
    expect(subjects()).toEqual(['Write both'])
  })

  it('has only its own change where another ran in its folder while it waited', async () => {
    const { coder, hive, task, discard, merge, tracked } = project()
    const one = await coder()
    const waiting = await hive.launch(one.id, 'Waits')
    const worker = hive.session(one.id)
    await worker.next()
    write(one.cwd, { 'before.txt': '1\n' })
    await worker.send('helper', 'Help')
    await worker.say('')
    await discard(await task(one, 'Between', { 'between.txt': '2\n' }))
    await hive.session('helper').next()
    await hive.session('helper').say('Helped')
    await worker.next()
    write(one.cwd, { 'after.txt': '3\n' })
    await worker.say('Done')
    await merge(waiting)
    expect(tracked()).toEqual(['a.txt', 'after.txt', 'b.txt', 'before.txt'])
  })
})

it('lists what git does not take, and keeps it for a week after the worktree has gone', async () => {
  const { pool, task, hive, folderOf, folder, top, look, reviews } = project({ '.gitignore': 'dist/\ndeps/\n.env\n' })
  write(folder, { '.worktreeinclude': '.env\n', '.env': 'KEY' })
  write(top, { 'private.txt': 'private' })
  const deps = Object.fromEntries(Array.from({ length: 60 }, (_, at) => [`deps/${at}.js`, `${at}`]))
  const id = await task(await pool(), 'Report', cwd => {
    write(cwd, { 'dist/报告 1.txt': 'The report\n', ...deps })
    symlinkSync(top, join(cwd, 'deps/link'))
  })
  expect([hive.relay(id).changes, reviews()]).toMatchObject([
    { state: 'unchanged', ignored: ['deps/', 'dist/报告 1.txt'] },
    [],
  ])
  const cwd = folderOf(id)
  await hive.sessions.archive(hive.relay(id).to)
  await hive.settle()
  expect(existsSync(cwd)).toBe(false)

  async function fetched(path) {
    await using file = await hive.worktrees.ignored(id, path)
    return await file.readFile('utf8')
  }
  expect([await fetched('dist/报告 1.txt'), await fetched('deps/7.js')]).toEqual(['The report\n', '7'])
  expect(await hive.worktrees.ignored(id, 'deps/')).toHaveLength(60)
  for (const path of ['.env', 'deps/link/private.txt', 'deps/../../../../../private.txt', join(top, 'private.txt')])
    await expect(fetched(path)).rejects.toMatchObject({ code: 'NOT_FOUND' })

  hive.clock.time = Date.now() + 6.9 * 86_400_000
  await look()
  expect(await fetched('deps/7.js')).toBe('7')
  hive.clock.time += 0.2 * 86_400_000
  await look()
  await expect(fetched('deps/7.js')).rejects.toMatchObject(refused('NOT_FOUND', /kept for 7 days/))
})

it("keeps a task's ignored files that the next start would write over or stop ignoring", async () => {
  const { coder, task, discard, hive, folder, paths } = project()
  const one = await coder()
  const first = await task(one, 'First', { '.gitignore': 'out/\n', 'out/mine.txt': 'first', 'out/both.txt': 'first' })
  await discard(first)
  commit(folder, { 'out/both.txt': 'by the person' })
  expect(await paths(await task(one, 'Second', { 'c.txt': 'c' }))).toEqual(['c.txt'])
  for (const path of hive.relay(first).changes.ignored) {
    await using file = await hive.worktrees.ignored(first, path)
    expect(await file.readFile('utf8')).toBe('first')
  }
  expect.assertions(3)
})
