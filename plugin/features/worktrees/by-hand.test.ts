// What people, and trusted workers, do with git while tasks run.

import { renameSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { launchAll } from '../../core/testing/hive.ts'
import { project } from './testing/hive.ts'
import { commit, git, read, write } from './testing/repository.ts'

const refused = (code, pattern) => ({ code, message: expect.stringMatching(pattern) })

describe('in the checkout', () => {
  it('a switch changes neither the base nor the target of queued tasks, and a merge must then name its branch', async () => {
    const { pool, hive, finish, folder, merge, tracked, diff } = project()
    const [first, second] = await launchAll(hive, await pool(), ['First', 'Second'])
    git(folder, 'switch', '-qc', 'experiment')
    commit(folder, { 'wild.txt': 'w\n' })
    await finish(first, { 'one.txt': '1\n' })
    await finish(second, cwd => write(cwd, { 'two.txt': git(cwd, 'ls-files') }))
    expect(await diff(second)).toMatchObject({
      into: 'main',
      checkedOut: 'experiment',
      patch: expect.not.stringContaining('wild'),
    })

    await expect(merge(first)).rejects.toMatchObject(
      refused('OTHER_BRANCH', /for main, but .* on experiment.*--into main or --into experiment/),
    )
    await expect(merge(first, { into: 'main~0' })).rejects.toMatchObject(refused('NOT_FOUND', /no branch "main~0"/))
    await merge(first, { into: 'main' })
    await merge(second, { into: 'experiment' })
    expect([tracked().slice(2), tracked('experiment').slice(2)]).toEqual([['one.txt'], ['two.txt', 'wild.txt']])
    expect(hive.relay(second).changes).toMatchObject({ state: 'merged', into: 'experiment' })
  })

  it('a renamed target is followed, and a deleted one fails no task', async () => {
    const { pool, hive, finish, folder, merge, tracked, diff } = project()
    const [first, second, third] = await launchAll(hive, await pool(), ['First', 'Second', 'Third'])
    git(folder, 'branch', '-m', 'trunk')
    await finish(first, { 'one.txt': '1\n' })
    expect((await merge(first)).into).toBe('trunk')
    git(folder, 'switch', '-qc', 'next')
    git(folder, 'branch', '-D', 'trunk')
    await finish(second, { 'two.txt': '2\n' })
    await finish(third, { 'three.txt': '3\n' })
    expect(await diff(third)).toMatchObject({ intoExists: false, files: [{ path: 'three.txt' }] })
    await expect(merge(third)).rejects.toMatchObject(refused('OTHER_BRANCH', /which is gone.*--into next/))
    await merge(third, { into: 'next' })
    expect(tracked('next')).toEqual(['a.txt', 'b.txt', 'one.txt', 'three.txt'])
  })

  it('a squash closes the reviews, and a reset opens one again', async () => {
    const { coder, task, folder, merge, look, reviews, stateOf, tracked } = project()
    const one = await coder()
    const ids = [await task(one, 'First', { 'a.txt': '1\n' }), await task(one, 'Second', { 'a.txt': '2\n' })]
    git(folder, 'merge', '-q', '--squash', 'hive/coder')
    git(folder, 'commit', '-qm', 'Both')
    commit(folder, { 'a.txt': '3\n' })
    await look()
    expect([ids.map(stateOf), reviews()]).toEqual([['merged', 'merged'], []])

    const id = await task(one, 'Third', { 'c.txt': 'c\n' })
    await merge(id)
    git(folder, 'commit', '-q', '--amend', '-m', 'Reworded')
    await look()
    expect(reviews()).toEqual([])
    git(folder, 'reset', '-q', '--hard', 'HEAD~')
    await look()
    expect([stateOf(id), reviews()]).toEqual(['open', [id]])
    await merge(id)
    git(folder, 'reset', '-q', '--hard', 'HEAD~')
    await merge(id)
    expect([tracked().at(-1), reviews()]).toEqual(['c.txt', []])
  })

  it('a move of the repository makes all wait, with one item, until it is back', async () => {
    const { pool, coder, hive, finish, folder, look, merge, tracked } = project()
    const [coders, named] = [await pool(), await coder()]
    const ids = await launchAll(hive, coders, ['One', 'Two', 'Three'])
    await finish(ids[0], cwd => {
      write(cwd, { 'one.txt': '1\n' })
      renameSync(folder, `${folder}-moved`)
    })
    ids.push(await hive.launch(coders, 'Four'), await hive.launch(named.id, 'Five'))
    const [item, ...more] = hive.ledger.inbox.openOfKind('attention')
    expect([item.detail.cause, more]).toEqual([expect.stringContaining(folder), []])
    for (const id of ids.slice(1))
      expect(hive.relay(id)).toMatchObject({ state: 'queued', blocker: { itemId: item.id } })

    renameSync(`${folder}-moved`, folder)
    await look()
    for (const _ of ids.slice(1)) {
      const id = ids.find(each => hive.relay(each).state === 'queued' && hive.relay(each).to !== coders)
      await finish(id, { [id]: id })
    }
    for (const id of ids) await merge(id)
    expect([tracked().length, hive.ledger.inbox.openOfKind('attention')]).toEqual([7, []])
  })
})

describe("in a worker's folder", () => {
  it("a switch to another branch is followed, and neither that branch nor its commits are the task's", async () => {
    const { coder, task, folder, merge, paths, tracked } = project()
    git(folder, 'switch', '-qc', 'old')
    const old = commit(folder, { 'side.txt': 's\n' })
    git(folder, 'switch', '-q', 'main')
    commit(folder, { 'newer.txt': 'n\n' })
    const one = await coder()
    git(one.cwd, 'switch', '-q', 'old')
    const id = await task(one, 'Work', cwd => write(cwd, { 'c.txt': read(cwd, 'side.txt') }))
    expect(await paths(id)).toEqual(['c.txt'])
    await merge(id)
    expect([tracked(), git(folder, 'rev-parse', 'old')]).toEqual([['a.txt', 'b.txt', 'c.txt', 'newer.txt'], old])
  })

  it.each([
    ['merge', '-q', '--no-edit', 'main'],
    ['rebase', '-q', 'main'],
    ['switch', '-qc', 'topic'],
    ['branch', '-m', 'renamed'],
    ['reset', '-q', '--soft', 'main~'],
    ['checkout', '-q', '--detach'],
  ])("a worker's own git %s leaves the task with just its change", async (...command) => {
    const { coder, task, folder, merge, discard, hive, tracked, subjects } = project()
    const one = await coder()
    const first = await task(one, 'First', { 'first.txt': '1\n' })
    const id = await task(one, 'Second', cwd => {
      commit(folder, { 'mine.txt': 'm\n' })
      commit(cwd, { 'committed.txt': 'c\n' })
      git(cwd, ...command)
      write(cwd, { 'later.txt': 'l\n' })
    })
    expect(hive.relay(id).changes.files.map(({ path }) => path)).toEqual(['committed.txt', 'later.txt'])
    await discard(first)
    await merge(id)
    expect([tracked().slice(2), subjects()]).toEqual([
      ['committed.txt', 'later.txt', 'mine.txt'],
      ['By the person', 'Second'],
    ])
  })
})
