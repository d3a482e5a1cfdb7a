import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { call, eventually, expect, fail, gate, test, together } from '../support/index.ts'
import { askApproval, emptyInbox, itemOf, itemsOf, openInbox } from './support.ts'

const saysThenWorks = (text: string) => together(text, call('write', { file_path: 'notes.txt', content: text }))

test('a session that finished unseen has one item, which clears when it is opened or runs again', async ({
  host,
  api,
}) => {
  const session = await host.session('Solo')
  await session.run('One.')
  await itemOf(host, session, 'attention')
  const second = gate()
  await session.script(second.hold('Two.')).prompt()
  await second.reached
  expect(await itemsOf(host, session)).toEqual([])
  second.open()
  await expect
    .poll(() => itemsOf(host, session))
    .toMatchObject([{ excerpt: 'Two.', blocks: 0, detail: { reason: 'finished' } }])
  await api.markSeen(session.id)
  expect(await itemsOf(host, session)).toEqual([])
})

test('a failure that its sender hears of raises nothing, and kept mail stays on offer until Retry', async ({
  host,
  api,
  page,
}) => {
  await emptyInbox(host)
  const [lead, worker] = await host.sessions('Lead', 'Worker')
  worker.script(fail(400, 'The worker broke'))
  await lead
    .script(call('send_to_session', { sessionId: worker.id, message: 'Count' }), fail(400, 'The lead broke'))
    .prompt()
  const item = await itemOf(host, lead, 'attention')
  expect(await itemsOf(host, worker)).toEqual([])

  await api.markSeen(lead.id)
  await lead.run('Something else.')
  const inbox = await openInbox(page, host, `?item=${item.id}`)
  await expect(inbox.pane).toContainText('The lead broke')
  const asked = lead.requests.length
  await inbox.button('Retry').click()
  await expect.poll(() => lead.requests.length).toBe(asked + 1)
})

test('failures, silence and cut turns outlast a crash, prompts lapse, and a dead webhook delays none of it', async ({
  bootHost,
  page,
}) => {
  const told = []
  const neverAnswers = createServer(async request => void told.push(await json(request))).listen(0, '127.0.0.1')
  await once(neverAnswers, 'listening')
  await using _closing = { [Symbol.asyncDispose]: async () => neverAnswers.close().closeAllConnections() }
  const host = await bootHost({
    config: { stallMs: 1000, webhookUrl: `http://127.0.0.1:${neverAnswers.address().port}/` },
  })

  const asking = await askApproval(host, 'Asking')
  expect(await eventually(() => told[0])).toMatchObject({ item: { id: asking.item.id, sessionTitle: 'Asking' } })
  const [failing, silent] = await host.sessions('Failing', 'Silent')
  await failing.run(saysThenWorks('Halfway there.'), fail(400, 'The prompt is too long'))
  await silent.script(saysThenWorks('Let me think.'), gate().hold('Never said.')).prompt()

  let inbox = await openInbox(page, host)
  await expect(inbox.row('Silent')).toContainText(/It has gone silent.*Let me think\./)
  // It has waited longer than the silent one, but for a person.
  await expect(inbox.row('Asking')).toHaveText([/Run write\?/])

  await host.restart('SIGKILL')
  inbox = await openInbox(page, host, `?item=${asking.item.id}`)
  await expect(inbox.pane).toContainText('Nothing was allowed or denied')
  await expect(host.api.answerItem(asking.item.id, { decision: 'allow' })).rejects.toThrow(/lapsed/)
  await inbox.row('Failing').click()
  await expect(inbox.pane).toContainText(/The prompt is too long.*Halfway there\./)
  await expect(inbox.row('Silent')).toHaveText([/cut by a restart.*Let me think\./])
  await inbox.row('Silent').click()
  await inbox.pane.getByRole('textbox').fill('Carry on')
  await page.keyboard.press('Enter')
  await silent.shown('Carry on')
})
