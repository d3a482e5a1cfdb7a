// Random nights with kills, on real git. A kill freezes the ledger and the repository at one call of git.

import * as fc from 'fast-check'
import { beforeEach, expect, test, vi } from 'vitest'
import { SEEDED } from '../../../lib/testing/seeded.ts'
import { copyOf } from '../../core/testing/hive.ts'
import { commit, git, read, write } from '../worktrees/testing/repository.ts'
import { BRANCH, CHECK, night } from './testing/night.ts'

const fuse = vi.hoisted(() => ({ isDead: false, kills: 0, running: new Set(), onGit: (_args, _when) => {} }))

vi.mock('node:child_process', async importOriginal => {
  const real = await importOriginal()
  function execFile(file, args, options, done) {
    if (!fuse.isDead) fuse.onGit(args, 'before')
    if (fuse.isDead) return real.execFile('false', [], () => done(new Error('The host was killed'), '', ''))
    const { promise: ended, resolve } = Promise.withResolvers<void>()
    fuse.running.add(ended)
    return real.execFile(file, args, options, (...result) => {
      fuse.running.delete(ended)
      resolve()
      if (!fuse.isDead) fuse.onGit(args, 'after')
      done(...result)
    })
  }
  return { ...real, execFile }
})

beforeEach(() => void Object.assign(fuse, { isDead: false, onGit() {} }))

/** The next host starts only once the git processes of the killed one are over, as they would be by then. */
function kill(hive) {
  const { dispose } = hive
  fuse.isDead = true
  hive.dispose = () => dispose().then(() => Promise.all(fuse.running))
  return hive.restart({ ledger: copyOf(hive.ledger) })
}

/** What each kind of worker writes at its first attempt, and once it has been sent back. */
const KINDS = {
  sound: () => [{}, {}],
  left: () => [{ left: '' }, { left: null }],
  right: () => [{ right: '' }, { right: null }],
  conflict: id => [{ 'shared.txt': `${id}\n` }, { 'shared.txt': `${id} resolved\n` }],
}

const kills = fc.oneof(
  fc.record({ atMove: fc.constant(true), when: fc.constantFrom('before', 'after'), skip: fc.nat(1) }),
  fc.record({ atMove: fc.constant(false), when: fc.constantFrom('before', 'after'), skip: fc.nat(120) }),
)

const nights = fc.record({
  kinds: fc.array(fc.constantFrom(...Object.keys(KINDS)), { minLength: 3, maxLength: 5 }),
  kills: fc.array(kills, { minLength: 2, maxLength: 4 }),
  /** Whether a task that waits to land is cancelled just after the first kill. */
  cancels: fc.boolean(),
})

async function play({ kinds, kills: [...pending], cancels }) {
  const { hive, folder, pool, flag, run, rest, relay, tip, tracked, inbox } = night({ attempts: 6 })
  const passed = flag('passed')
  pool.check = `${CHECK} && git rev-parse HEAD >> ${passed.path}`
  const ids = kinds.map((kind, at) => `${kind}-${at}`)
  await run(ids)

  let restarted = Promise.resolve()
  let calls = 0
  let cancelled: string | undefined
  hive.toleratesFaults = true
  hive.plugIn = () => {
    fuse.isDead = false
    hive.faults.length = 0
  }
  fuse.onGit = (args, when) => {
    const [next] = pending
    const isMove = args.includes('update-ref') && args.includes(`refs/heads/${BRANCH}`)
    if (next?.when !== when || (next.atMove && !isMove) || calls++ < next.skip) return
    pending.shift()
    calls = 0
    fuse.kills++
    const landing = cancels && !cancelled && ids.find(id => relay(id).blocker?.reason === 'landing')
    restarted = kill(hive)
    if (!landing) return
    cancelled = landing
    const { plugIn } = hive
    hive.plugIn = () => {
      hive.plugIn = plugIn
      plugIn()
      queueMicrotask(() => hive.relays.cancel(relay(landing).id, 'user'))
    }
  }
  /** A host may be killed again as it starts. */
  async function alive() {
    for (let seen: unknown; seen !== restarted; await seen) seen = restarted
  }
  async function settled() {
    for (let seen: unknown; seen !== restarted; await rest()) {
      seen = restarted
      await seen
    }
  }

  for (let round = 0; ids.some(id => relay(id).endedAt === null); round++) {
    const standing = { tasks: ids.map(id => [id, relay(id).state, relay(id).blocker]), inbox: inbox() }
    expect(round, JSON.stringify(standing)).toBeLessThan(20)
    for (const [at, id] of ids.entries()) {
      await alive()
      if (relay(id).endedAt !== null) continue
      const worker = hive.session(relay(id).to)
      await worker.next()
      await alive()
      // A kill during `next` may have cut the turn. It may also have come first, and the next host's mail was read.
      if (!worker.turn) continue
      const [first, later] = KINDS[kinds[at]](id)
      const { cwd } = hive.sessions.get(worker.id)
      write(cwd, { [id]: id, ...first })
      if (relay(id).verificationDetail.rejections.length > 0) write(cwd, later)
      await worker.say('Done')
    }
    await settled()
  }
  fuse.onGit = () => {}
  await settled()

  const checked = new Set([tip('main'), ...passed.read().split('\n')])
  const tips = git(folder, 'log', '-g', '--format=%H', BRANCH).split('\n')
  expect(tips.filter(commit => !checked.has(commit))).toEqual([])
  const landed = ids.filter(id => id !== cancelled)
  expect(landed.map(id => relay(id).state)).toEqual(landed.map(() => 'replied'))
  expect(git(folder, 'log', '--format=%s', `main..${BRANCH}`).split('\n').sort()).toEqual(
    landed.map(id => `Do ${id}`).sort(),
  )
  expect(ids.filter(id => tracked(BRANCH).includes(id))).toEqual(landed)
  for (const id of ids.filter(id => id.startsWith('sound') && id !== cancelled))
    expect(relay(id).verification.attempts).toBe(1)
  expect(inbox()).toMatchObject([{ kind: 'review', detail: { head: tip(), plan: { landed: landed.length } } }])
  expect(hive.faults).toEqual([])
  await hive.dispose()
}

const atMove = when => ({ atMove: true, when, skip: 0 })

test('whenever the host is killed, each task lands once, and every tip of the branch has passed', async () => {
  const examples = [
    [{ kinds: ['left', 'right', 'sound'], kills: [atMove('after'), atMove('before'), atMove('after')], cancels: true }],
  ]
  const numRuns = 1 + Math.ceil(SEEDED.numRuns / 100)
  await fc.assert(fc.asyncProperty(nights, play), { ...SEEDED, numRuns, examples, endOnFailure: true })
  expect(fuse.kills).toBeGreaterThanOrEqual(numRuns)
}, 600_000)

test.each(['before', 'after'])(
  'a kill %s the move of a drop, and of a merge, leaves each whole or undone',
  async when => {
    const { hive, folder, run, work, drop, merge, look, states, subjects, status, inbox } = night()
    await run(['a', 'b'])
    for (const id of ['a', 'b']) await work(id)
    hive.toleratesFaults = true
    hive.plugIn = () => {
      fuse.isDead = false
    }
    async function killedAtMoveOf(branch, decide) {
      let restarted: Promise<void> | undefined
      fuse.onGit = (args, now) => {
        if (restarted || now !== when || !args.includes('update-ref') || !args.includes(`refs/heads/${branch}`)) return
        restarted = kill(hive)
      }
      await decide().catch(() => {})
      expect(restarted).toBeDefined()
      await restarted
      await look()
    }

    await killedAtMoveOf(BRANCH, () => hive.landing.drop('nightly', 'a'))
    expect([states().a, subjects(BRANCH)]).toEqual(
      when === 'after' ? ['dropped', ['Do b']] : ['landed', ['Do a', 'Do b']],
    )
    await drop('a')
    commit(folder, { mine: '' })
    await killedAtMoveOf('main', () => hive.landing.merge('nightly', {}))
    expect(states()).toEqual({ a: 'dropped', b: when === 'after' ? 'merged' : 'landed' })
    await merge()
    expect(subjects().sort()).toEqual(['By the person', 'Do b', `Merge branch '${BRANCH}'`])
    expect([read(folder, 'b'), status(), inbox()]).toEqual(['b\n', '', []])
  },
  120_000,
)
