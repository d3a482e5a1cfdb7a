import { test } from '../demo/support.ts'
import { eventually, expect } from '../support/index.ts'

test('--hosts 3 plays the story across three hosts, and Ctrl-C stops them all', async ({ start }) => {
  test.setTimeout(180_000)
  const demo = start(['--hosts', '3'])
  await expect.poll(() => demo.output, { timeout: 120_000 }).toContain('Ctrl-C')
  const { api } = await demo.ready()
  const { items: hosts, broker } = await api.listHosts()
  expect(hosts.map(({ name, online }) => online && name)).toEqual(['build-server', 'laptop', 'staging'])

  const hostsThatWorked = async () => {
    for (const { id } of (await api.listInbox({ kind: 'hold' })).items) await api.answerItem(id, { decision: 'always' })
    const replied = (await api.listRelays({ state: 'replied' })).items
    return new Set(await Promise.all(replied.map(async ({ to }) => (await api.getSession(to)).host))).size
  }
  await eventually(async () => (await hostsThatWorked()) === 3)

  expect(await demo.pressCtrlC()).toBe(0)
  for (const url of [...hosts.map(host => host.url), broker.address.replace('nats', 'http')]) {
    await expect(fetch(url)).rejects.toMatchObject({ cause: { code: 'ECONNREFUSED' } })
  }
})
