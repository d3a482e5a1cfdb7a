import { renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { until } from '../verify/testing/project.ts'
import { commit, git, read, write } from '../worktrees/testing/repository.ts'
import { BRANCH, night } from './testing/night.ts'

test('a registry that is down at a landing costs no attempt, also in a subfolder and after a commit by hand', async () => {
  const { hive, folder, pool, flag, run, claim, rest, relay, whileCheckedOut } = night({ attempts: 1 })
  const down = flag('down')
  commit(folder, { 'app/index': '' })
  Object.assign(pool, { cwd: join(folder, 'app'), setup: `[ ! -e ${down.path} ]` })
  await run(['a'])
  await whileCheckedOut(aside => commit(aside, { mine: '' }))
  down.raise()
  await claim('a')
  const failures = () => hive.verify.checksOf(relay('a').id).filter(({ state }) => state === 'failed')
  await until(() => failures().length === 2)
  rmSync(down.path)
  await until(async () => {
    await hive.pass(1000)
    return relay('a').endedAt !== null
  })
  await rest()
  expect(relay('a')).toMatchObject({ state: 'replied', verification: { attempts: 1 } })
})

test('a repository that vanishes under a landing check costs no attempt', async () => {
  const { hive, folder, pool, flag, run, claim, rest, look, relay, subjects } = night({ attempts: 1 })
  const [begun, go] = [flag('begun'), flag('go')]
  pool.check = `case $PWD in */landing-*) touch ${begun.path}; ${go.wait};; esac; git rev-parse HEAD`
  await run(['a'])
  await claim('a')
  await until(begun.isRaised)
  renameSync(folder, `${folder}.away`)
  go.raise()
  await rest()
  expect(relay('a').blocker).toMatchObject({ reason: 'landing' })
  expect(hive.ledger.inbox.openOfKind('attention')).toHaveLength(1)
  renameSync(`${folder}.away`, folder)
  await hive.worktrees.look()
  await look()
  expect(subjects(BRANCH)).toEqual(['Do a'])
})

test('a folder that gets the tip is set up again, before its worker reads or else before its check', async () => {
  const setup = "! grep -q '^<<<' shared.txt && cat shared.txt > built"
  const { folder, run, work, states } = night({ setup, check: 'true', attempts: 2 })
  await run(['a', 'b', { id: 'c', check: 'grep -q one built || cmp shared.txt built' }])
  await work('a', { 'shared.txt': 'one a\n', both: 'a' })
  await work('b', { both: 'b' })
  await work('b', cwd => write(cwd, { both: read(cwd, 'built') }))
  await work('c', { 'shared.txt': 'c\n' })
  await work('c', { 'shared.txt': 'a c\n', built: null })
  expect(states()).toEqual({ a: 'landed', b: 'landed', c: 'landed' })
  expect(git(folder, 'show', `${BRANCH}:both`)).toBe('one a')
})

test('an attempt whose work cannot be committed is held, and is not judged by the commit of the one before', async () => {
  const { hive, folder, run, work, rest, relay, tracked } = night()
  hive.toleratesFaults = true
  await run([{ id: 'a', check: '[ -e a ]' }])
  await work('a', {})
  let lock = ''
  await work('a', cwd => {
    lock = `.git/${git(cwd, 'symbolic-ref', 'HEAD')}.lock`
    write(folder, { [lock]: '' })
    write(cwd, { a: '' })
  })
  expect([relay('a').endedAt, hive.holds().length]).toEqual([null, 1])
  write(folder, { [lock]: null })
  await hive.answer(hive.holds()[0], 'allow')
  await rest()
  expect([relay('a').verification, tracked(BRANCH).includes('a')]).toEqual([{ state: 'passed', attempts: 2 }, true])
})
