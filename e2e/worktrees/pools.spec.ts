import { wordsOf } from '../../demo/story/mail.ts'
import { expect, test } from '../support/index.ts'
import { ended, repository, shell } from './support.ts'

test("a pool's task starts from the work that it comes after, and nothing is left once it is merged", async ({
  host,
  api,
  model,
}) => {
  const pool = { name: 'coders', cwd: host.workspace(), size: 2, worktree: true }
  await expect(api.createPool(pool)).rejects.toMatchObject({ code: 'NO_WORKTREE' })
  const repo = repository(pool.cwd)
  await api.createPool(pool)
  const reader = await host.session('Reader')
  reader.script('Looks fine.')
  // Each task's text is the command that its worker runs. It replies with what it was told and what it saw.
  model.otherwise(({ input, results, messages }) =>
    input
      ? shell(wordsOf(input))
      : `${messages.find(({ text }) => text.includes('git worktree')).text}\n${results[0].text}`,
  )
  const send = async request => (await api.sendRelays(request)).items
  const [one, two] = await send({
    to: ['pool:coders', 'pool:coders'],
    texts: ['echo 1 > a.txt; echo b > b.txt', 'echo 2 > a.txt'],
  })
  const [read] = await send({ to: [reader.id], text: 'Read it', after: [two.id] })
  const [last] = await send({
    to: ['pool:coders'],
    text: 'cat a.txt; cat b.txt > c.txt; echo 12 > a.txt',
    after: [one.id, read.id],
  })

  const { reply, changes } = await ended(host, last.id)
  expect(reply.text).toMatch(/conflict markers in a\.txt.*<{7}.*\n1\n={7}\n2\n>{7}/s)
  expect(changes.files.map(({ path }) => path)).toEqual(['a.txt', 'c.txt'])
  expect((await api.getDiff(last.id)).files.map(({ path }) => path)).toEqual(['a.txt', 'b.txt', 'c.txt'])
  expect(repo.leftovers()).toHaveLength(6)

  // As `curl -X POST` sends it, with no body.
  expect((await fetch(`${host.url}/hive/api/v1/relays/${last.id}/merge`, { method: 'POST' })).status).toBe(200)
  expect([repo.read('a.txt'), repo.read('c.txt')]).toEqual(['12\n', 'b\n'])
  expect((await api.getRelay(two.id)).changes.state).toBe('merged')
  await expect.poll(repo.leftovers).toEqual([])
})
