// Mixes tasks, decisions and a person's own git commands. Each task writes files that are named for it.

import { existsSync } from 'node:fs'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { SEEDED } from '../../../lib/testing/seeded.ts'
import { failed } from '../../core/testing/hive.ts'
import { project } from './testing/hive.ts'
import { commit, git, write } from './testing/repository.ts'

/** Each case starts git about a thousand times. */
const FEWER = { ...SEEDED, numRuns: Math.ceil(SEEDED.numRuns / 100), endOnFailure: true }

const ACTIONS = [
  'task',
  'task',
  'pooled',
  'retried',
  'merge',
  'merge',
  'discard',
  'sendBack',
  'commit',
  'amend',
  'switch',
  'pick',
  'undo',
  'chat',
  'prune',
  'restart',
]
const action = fc.record({ kind: fc.constantFrom(...ACTIONS), which: fc.nat(9) })

async function play(actions) {
  const world = project({ '.gitignore': 'out/\n' })
  const { hive, folder, finish, merge, stateOf, tracked } = world
  const [coder, pool] = [await world.coder(), await world.pool()]
  /** By the latest relay of each task: its files, and those of them that git ignores. */
  const tasks = new Map()
  const approved = new Set(['.gitignore'])
  const expected = new Set(approved)
  let chatted = []
  let count = 0

  const onMain = () => git(folder, 'branch', '--show-current') === 'main'
  const add = (set, files) => files.forEach(file => void set.add(file))

  async function work(id, inherited = { files: [], ignored: [] }, ending?) {
    const name = `task-${count++}`
    await finish(id, { [name]: name, [`out/${name}`]: name }, ending)
    const left = hive.relay(id).to === coder.id ? chatted.splice(0) : []
    tasks.set(id, { files: [...inherited.files, name, ...left], ignored: [...inherited.ignored, [id, name]] })
    return id
  }
  async function rework(id, next) {
    const inherited = tasks.get(id)
    tasks.delete(id)
    await work(next, inherited)
  }
  function commitMine(files) {
    commit(folder, Object.fromEntries(files.map(file => [file, file])))
    for (const set of onMain() ? [approved, expected] : []) add(set, files)
  }
  async function mergeNamed(id) {
    const { builtOn } = await world.diff(id)
    for (const each of [id, ...builtOn.map(({ relayId }) => relayId)])
      for (const set of [approved, expected]) add(set, tasks.get(each).files)
    await merge(id, { into: 'main' })
  }

  const steps = {
    task: async () => work(await hive.launch(coder.id, `Task ${count}`)),
    pooled: async id => work(await hive.launch(pool, `Task ${count}`, id && { after: [id] })),
    async retried() {
      const id = await work(await hive.launch(pool, `Task ${count}`), undefined, failed())
      await rework(id, (await hive.do('retry', id, {})).id)
    },
    merge: id => id && mergeNamed(id),
    discard: id => id && world.discard(id),
    sendBack: async id => id && rework(id, await world.sendBack(id)),
    commit: () => commitMine([`mine-${count++}`]),
    async amend() {
      commitMine([`mine-${count++}`, 'oops.pem'])
      const id = await hive.launch(pool, `Task ${count}`)
      git(folder, 'rm', '-q', 'oops.pem')
      git(folder, 'commit', '-q', '--amend', '--no-edit')
      for (const set of [approved, expected]) set.delete('oops.pem')
      await work(id)
    },
    switch: () => git(folder, 'switch', '-q', ...(onMain() ? ['-c', `side-${count++}`] : ['main'])),
    pick(id) {
      if (!id || !onMain()) return
      git(folder, 'cherry-pick', hive.relay(id).changes.head)
      for (const set of [approved, expected]) add(set, tasks.get(id).files)
    },
    async undo(id) {
      if (!id) return
      if (!onMain()) git(folder, 'switch', '-q', 'main')
      const tip = git(folder, 'rev-parse', 'HEAD')
      await merge(id)
      git(folder, 'reset', '-q', '--hard', tip)
    },
    chat() {
      chatted = [...chatted, `chat-${count++}`]
      write(coder.cwd, { [chatted.at(-1)]: 'chat' })
    },
    prune() {
      git(folder, 'reflog', 'expire', '--expire=now', '--all')
      git(folder, 'prune', '--expire=now')
    },
    restart: () => hive.restart(),
  }

  const open = () => [...tasks.keys()].filter(id => stateOf(id) === 'open')
  for (const { kind, which } of [{ kind: 'task', which: 0 }, ...actions]) {
    await steps[kind](open()[which % open().length])
    await world.look()
    expect(tracked().sort(), `main after ${kind}`).toEqual([...expected].sort())
    for (const [id, { files }] of tasks)
      expect(stateOf(id) === 'merged', `${files} after ${kind}`).toBe(files.every(file => approved.has(file)))
    expect(world.reviews().sort()).toEqual(open().sort())
  }

  while (open().length > 0) await mergeNamed(open().at(-1))
  expect(tracked().sort()).toEqual([...expected].sort())
  for (const file of chatted) expect(existsSync(join(coder.cwd, file))).toBe(true)
  for (const [id, { files, ignored }] of tasks) {
    const where = stateOf(id) === 'discarded' ? hive.relay(id).changes.head : 'main'
    expect(tracked(where)).toEqual(expect.arrayContaining(files))
    for (const [relayId, name] of ignored) {
      await using file = await hive.worktrees.ignored(relayId, `out/${name}`)
      expect(await file.readFile('utf8')).toBe(name)
    }
  }
  await hive.dispose()
}

test('no file is lost, and nothing reaches the target that was not approved', { timeout: FEWER.numRuns * 60_000 }, () =>
  fc.assert(fc.asyncProperty(fc.array(action, { minLength: 8, maxLength: 12 }), play), FEWER),
)
