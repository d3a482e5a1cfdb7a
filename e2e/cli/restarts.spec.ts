import { copyFileSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { relayIn } from '../api/support.ts'
import { expect, gate, test } from '../support/index.ts'
import { jsonOf, runCommand, startCommand } from './support.ts'

test('a wait and its key outlast a crash, and a backup of the running host restores a damaged ledger', async ({
  bootHost,
}) => {
  const host = await bootHost()
  const { api } = host
  const worker = await host.session('Worker')
  const backups = join(host.workspace(), 'not-there-yet')
  const folder = join(host.home, 'session-hive')
  const send = ['send', 'Worker', 'Count the tests', '--key', 'nightly 夜']
  const busy = gate()
  worker.script(busy.hold('Never said.'), 'There are 42.')
  const waiting = startCommand(host, [...send, '--wait'])
  await busy.reached
  const [relay] = (await api.listRelays()).items

  await test.step('while the host is down, a command fails in one line and a wait goes on', async () => {
    await waiting.printed('Worker: working')
    await host.stop('SIGKILL')
    await waiting.printed('Still waiting')
    const down = await runCommand(host, ['watch'])
    expect(down).toEqual({
      code: 1,
      stdout: '',
      stderr: expect.stringMatching(/^session-hive: Nothing answers at .*--url.*\n$/),
    })
    await host.start()
    expect(await waiting.ended).toMatchObject({ code: 0, stdout: 'There are 42.\n' })
  })

  await test.step('the same key sends nothing new, and refuses another task', async () => {
    expect((await jsonOf(host, send)).items).toMatchObject([{ id: relay.id, state: 'replied' }])
    const other = await runCommand(host, send.with(2, 'Count the files'))
    expect(other).toMatchObject({ code: 1, stderr: expect.stringContaining('Use a new key') })
    expect((await api.listRelays()).items).toHaveLength(1)
  })

  const { backup, acknowledged } = await test.step('a backup is taken while relays are written', async () => {
    const sendOne = async () => (await api.sendRelays({ to: [worker.id], text: 'Note this' })).items[0]
    const acknowledged = await sendOne()
    const saving = jsonOf(host, ['backup', backups])
    while (!(await Promise.race([saving, false]))) await relayIn(api, (await sendOne()).id, 'replied')
    const { path } = await saving
    expect(statSync(path).mode & 0o777).toBe(0o600)
    expect(await runCommand(host, ['backup', path])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('--force'),
    })
    expect(readdirSync(backups)).toHaveLength(1)
    return { backup: path, acknowledged }
  })

  await test.step('with a damaged ledger the hive is off, and says why', async () => {
    await host.stop()
    writeFileSync(join(folder, 'ledger.sqlite'), 'not a database '.repeat(500))
    await host.start()
    await expect(api.listRelays()).rejects.toMatchObject({ status: 503, message: expect.stringContaining('damaged') })
    expect((await fetch(`${host.url}/hive/inbox/`)).status).toBe(200)
    expect(await runCommand(host, ['doctor'])).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/^fail +ledger .*Restore a backup/m),
    })
  })

  await test.step("the manual's steps restore it, with search and new work", async () => {
    await host.stop()
    rmSync(folder, { recursive: true })
    mkdirSync(folder, { mode: 0o700 })
    copyFileSync(backup, join(folder, 'ledger.sqlite'))
    await host.start()
    await relayIn(api, acknowledged.id, 'replied')
    await expect.poll(async () => (await api.listRelays({ q: 'are 42' })).items).toMatchObject([{ id: relay.id }])
    await expect.poll(async () => (await api.listRelays({ state: 'open' })).items).toEqual([])
    expect(await runCommand(host, ['send', 'Worker', 'Once more', '--wait'])).toMatchObject({
      code: 0,
      stdout: 'OK.\n',
    })
  })
})
