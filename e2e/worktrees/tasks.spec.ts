import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { runCommand } from '../cli/support.ts'
import { call, eventually, expect, fail, gate, test } from '../support/index.ts'
import { ended, repository, reviewsOf, shell, task, worker } from './support.ts'

const pathsOf = ({ files }) => files.map(({ path }) => path)

test('a folder that can have no worktree is refused before any session is made', async ({ host, api }) => {
  const refused = api.createSession({ cwd: host.workspace(), title: 'Nowhere', worktree: true })
  await expect(refused).rejects.toMatchObject({ code: 'NO_WORKTREE', message: expect.stringMatching(/git init/) })
  expect((await api.listSessions({ q: 'Nowhere' })).items).toEqual([])

  const repo = repository(host.workspace())
  await expect(api.createSession({ cwd: repo.folder, preset: 'none', worktree: true })).rejects.toThrow('no preset')
  expect(repo.leftovers()).toEqual([])
})

test("a session's worker needs no leave to cross, and its review waits for the chain's end", async ({
  host,
  api,
  model,
}) => {
  const repo = repository(host.workspace())
  const lead = await host.session('Lead')
  const reading = gate()
  model.otherwise(({ results }) => (results.length > 0 ? 'Written.' : shell('echo b > b.txt')))
  lead.script(call('spawn_session', { title: 'Coder', task: 'Write b', worktree: true }), reading.hold('All done.'))
  await api.sendRelays({ to: [lead.id], text: 'Have b written' })

  expect((await lead.shown('Written.')).input).toMatch(/hive\/coder.*b\.txt \(\+1 -0\)/s)
  const [relay] = (await api.listRelays({ from: lead.id })).items
  const coder = host.adopt(relay.to)
  expect(await reviewsOf(host, coder)).toEqual([])
  reading.open()
  const review = await eventually(async () => (await reviewsOf(host, coder))[0])
  expect(review).toMatchObject({ relayId: relay.id, detail: { branch: 'hive/coder', fileCount: 1 } })
  expect((await api.dismissItems([review.id])).items).toEqual([])

  await api.archiveSession(coder.id)
  const inShell = await runCommand(host, ['merge', relay.id], { env: { DSH_SESSION_ID: lead.id } })
  expect([inShell.code, existsSync(join(repo.folder, 'b.txt'))]).toEqual([1, false])
  expect((await runCommand(host, ['diff', review.id])).stdout).toContain('+++ b/b.txt\n@@ -0,0 +1 @@\n+b\n')
  expect(await runCommand(host, ['merge', review.id])).toMatchObject({
    code: 0,
    stderr: expect.stringMatching(/^Merged/),
  })
  expect(repo.read('b.txt')).toBe('b\n')
  await expect.poll(repo.leftovers).toEqual([])
  expect(pathsOf(await api.getDiff(relay.id))).toEqual(['b.txt'])
})

test('a review is of one commit, and discarded work stays out of the next task', async ({ host, api }) => {
  const repo = repository(host.workspace())
  const coder = await worker(host, repo.folder, 'Coder')
  expect((await task(host, coder, 'true')).changes).toBeUndefined()
  const first = await task(host, coder, 'echo 1 > one.txt')
  const busy = gate()
  coder.script(shell('echo 2 > two.txt'), busy.hold(fail(400, 'Broken')))
  const [sent] = (await api.sendRelays({ to: [coder.id], text: 'Second' })).items
  await busy.reached

  await expect(api.mergeChanges(first.id, { head: 'abcdef0' })).rejects.toMatchObject({ code: 'OTHER_COMMIT' })
  repo.write({ 'one.txt': 'mine\n' })
  expect((await api.getDiff(first.id)).obstacles.uncommitted).toEqual(['one.txt'])
  await expect(api.mergeChanges(first.id)).rejects.toMatchObject({ status: 409, code: 'CHECKOUT_DIRTY' })
  rmSync(join(repo.folder, 'one.txt'))
  await api.mergeChanges(first.id)
  expect(repo.git('ls-files')).toBe('a.txt\none.txt')

  busy.open()
  const second = await ended(host, sent.id)
  expect([second.state, pathsOf(second.changes)]).toEqual(['failed', ['two.txt']])
  const { stderr } = await runCommand(host, ['merge', second.id, '--discard'])
  await expect(api.mergeChanges(second.id)).rejects.toMatchObject({ code: 'ALREADY_ANSWERED' })
  rmSync(coder.cwd, { recursive: true })
  const third = await task(host, coder, 'cat one.txt > three.txt')
  expect(pathsOf(await api.getDiff(third.id))).toEqual(['three.txt'])

  repo.git('merge', '-q', 'hive/coder')
  expect((await api.getDiff(third.id)).state).toBe('merged')
  expect(await reviewsOf(host, coder)).toEqual([])
  await coder.archive()
  await expect.poll(repo.leftovers).toEqual([])
  repo.git('gc', '--quiet', '--prune=now')
  const restore = /git (branch (\S+) \S+)/.exec(stderr)
  repo.git(...restore[1].split(' '))
  expect(repo.git('show', `${restore[2]}:two.txt`)).toBe('2')
})

test('a task that is cut off in mid-turn still leaves its work for review', async ({ host, api }) => {
  const repo = repository(host.workspace())
  const coder = await worker(host, repo.folder, 'Coder')
  const busy = gate()
  coder.script(shell('echo half > half.txt'), busy.hold('Never said.'))
  const [sent] = (await api.sendRelays({ to: [coder.id], text: 'Begin' })).items
  await busy.reached
  await api.archiveSession(coder.id)
  const review = await eventually(async () => (await reviewsOf(host, coder))[0])
  expect(review.detail).toMatchObject({ failed: true, fileCount: 1 })
  await expect(api.sendBack(sent.id)).rejects.toMatchObject({ code: 'TARGET_UNAVAILABLE' })
  await api.discardChanges(sent.id)
  await expect.poll(repo.leftovers).toEqual([])
})

test('merges at once take turns, and work with markers left in is refused', async ({ host, api }) => {
  const repo = repository(host.workspace())
  const commands = ['echo 1 > a.txt', 'echo 2 > a.txt', 'echo c > c.txt', 'echo d > d.txt']
  const relays = await Promise.all(
    commands.map(async (each, at) => task(host, await worker(host, repo.folder, `W${at}`), each)),
  )
  const merges = await Promise.allSettled(relays.map(({ id }) => api.mergeChanges(id)))
  expect(merges.flatMap(({ reason }) => reason?.code ?? [])).toEqual(['MERGE_CONFLICT'])
  expect([repo.git('ls-files'), repo.git('status', '--porcelain')]).toEqual(['a.txt\nc.txt\nd.txt', ''])

  const again = await api.sendBack(relays[merges.findIndex(({ reason }) => reason)].id)
  await ended(host, again.id)
  await expect(api.mergeChanges(again.id)).rejects.toMatchObject({
    code: 'MERGE_CONFLICT',
    message: expect.stringMatching(/markers in a\.txt/),
  })
})

test('a kill, an archive and retention lose no unmerged work', async ({ bootHost }) => {
  const host = await bootHost()
  const repo = repository(host.workspace())
  const [coder, chatted] = [await worker(host, repo.folder, 'Coder'), await worker(host, repo.folder, 'Chatted')]
  const busy = gate()
  coder.script(shell('echo b > b.txt'), busy.hold('Cut off.'), 'Done.')
  const [sent] = (await host.api.sendRelays({ to: [coder.id], text: 'Write b' })).items
  await busy.reached
  await host.restart('SIGKILL')
  expect(pathsOf((await ended(host, sent.id)).changes)).toEqual(['b.txt'])

  writeFileSync(join(chatted.cwd, 'idea.txt'), 'from a chat\n')
  for (const { id } of [coder, chatted]) await host.api.archiveSession(id)
  await host.api.dismissItems((await host.api.listInbox({ kind: 'result' })).items.map(({ id }) => id))
  await expect.poll(() => repo.git('ls-tree', '--name-only', 'hive/chatted')).toContain('idea.txt')
  await host.restart('SIGTERM', { config: { retentionDays: 1e-9 } })
  expect(await reviewsOf(host, coder)).toHaveLength(1)
  expect(readFileSync(join(coder.cwd, 'b.txt'), 'utf8')).toBe('b\n')
  await host.api.mergeChanges(sent.id)
  await expect.poll(() => repo.git('branch', '--format=%(refname:short)')).toBe('hive/chatted\nmain')
})
