import { copyFileSync, globSync, mkdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '../support/index.ts'
import { contentsOf, KEYED_LAUNCH, recordedContents } from './contents.ts'

// Each released format has a folder here.
for (const name of globSync('format-*', { cwd: import.meta.dirname })) {
  test(`a ledger of ${name.replace('-', ' ')} opens whole`, { tag: '@main' }, async ({ bootHost }) => {
    const fixture = join(import.meta.dirname, name)
    const { relays, chains, inbox, ...unchanging } = recordedContents(fixture)
    const host = await bootHost()
    const { api } = host
    const folder = join(host.home, 'session-hive')
    await host.stop()
    rmSync(folder, { recursive: true })
    mkdirSync(folder)
    copyFileSync(join(fixture, 'ledger.sqlite'), join(folder, 'ledger.sqlite'))
    await host.start()

    // This home lacks the sessions, so the work that was open is taken up and fails.
    await expect.poll(async () => (await api.listRelays({ state: 'open' })).items).toEqual([])
    const opened = await contentsOf(api)
    const failed = ({ id, text, from, to }) => ({ id, text, from, to, state: 'failed' })
    expect(opened.relays).toMatchObject(relays.map(relay => (relay.endedAt ? relay : failed(relay))))
    expect(opened.chains).toMatchObject(chains.map(chain => (chain.endedAt ? chain : { id: chain.id })))
    for (const { blocks, ...item } of inbox) {
      const lasting = item.kind === 'attention' ? { id: item.id, excerpt: item.excerpt } : item
      expect(opened.inbox.find(({ id }) => id === item.id)).toMatchObject(lasting)
    }
    expect(opened).toMatchObject(unchanging)

    const { text, idempotencyKey } = KEYED_LAUNCH
    const { id, to } = relays.find(relay => relay.text === text)
    expect((await api.listRelays({ q: '测试数量' })).items).toMatchObject([{ id }])
    expect((await api.sendRelays({ to: [to], text }, { idempotencyKey })).items).toMatchObject([{ id }])
  })
}
