// Records the fixture of the current ledger format: `node e2e/formats/record.ts`, once, before its first release.

import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { FORMAT } from '../../plugin/ledger/migrations.ts'
import { ask, launch, notify, onlyHold, relay } from '../relays/helpers.ts'
import { TestHost } from '../support/host.ts'
import { call, eventually, fail, gate, together } from '../support/index.ts'
import { contentsOf, KEYED_LAUNCH } from './contents.ts'

const folder = join(import.meta.dirname, `format-${FORMAT}`)
// Fails where the fixture exists: that of a released format never changes.
mkdirSync(folder)

const host = await (await TestHost.create()).boot()
const { api } = host
try {
  const [lead, worker, failing, busy, asker] = await host.sessions('Lead', 'Worker', 'Failing', 'Busy', 'Asker')
  const far = await host.session('Far', { cwd: host.workspace('other') })

  worker.script('There are **42**.')
  failing.script(fail(400, 'The request is too long'))
  lead.script(together(ask(worker, 'Count them'), ask(failing, 'Time them'), ask(far, 'Read them')), 'All counted.')
  const { text, idempotencyKey } = KEYED_LAUNCH
  await api.sendRelays({ to: [lead.id], text }, { idempotencyKey })
  await api.answerItem((await onlyHold(host, lead)).id, { decision: 'always' })
  await relay(host, lead, text, 'replied')
  await lead.run(notify(worker, 'The count is in'))
  await relay(host, worker, 'The count is in', 'done')

  const form = (version: number) => `<button onclick="dshSurface.submit(${version}, 'Go')">发布 ${version}</button>`
  const openPage = () => eventually(async () => (await api.listInbox({ kind: 'page' })).items[0])
  asker.script(call('render', { title: 'Ship it?', html: form(1) }), ({ results }) =>
    call('render', { title: 'Ship it now?', html: form(2), pageId: results[0].json.pageId, timeoutSeconds: 1 }),
  )
  await asker.prompt()
  await api.answerItem((await openPage()).id, { data: { ship: true }, summary: 'Go' })
  await asker.turnsEnded()

  await api.addAgent({ name: 'Codex', cwd: host.workspace() })
  const file = await api.uploadFile('笔记.txt', new Blob(['The tide turns at six.']))
  await api.sendRelays({ to: [worker.id], text: 'Read the notes', files: [file.id] })
  await relay(host, worker, 'Read the notes', 'replied')
  await api.runPlan({
    name: 'nightly',
    budget: 5,
    pools: { crew: { members: [worker.id] } },
    tasks: [
      { id: 'port', to: 'pool:crew', text: 'Port the parser' },
      { id: 'review', to: lead.id, text: 'Review the port', after: ['port'] },
    ],
  })
  await relay(host, lead, 'Review the port', 'replied')
  await eventually(async () => (await api.listChains()).items.every(chain => chain.endedAt))

  const working = gate()
  busy.script(working.hold('Never said.'))
  await launch(host, busy, 'A task that is under way')
  await working.reached
  await launch(host, busy, 'A task that is queued')
  await api.cancelRelay((await launch(host, busy, 'A task that is cancelled')).id)

  writeFileSync(join(folder, 'contents.json'), `${JSON.stringify(await contentsOf(api), null, 2)}\n`)
  writeFileSync(join(folder, 'ledger.sqlite'), await (await api.backup()).bytes())
} finally {
  await host.dispose()
}
