import { call, eventually, expect, fail, gate, test, together } from '../support/index.ts'
import { inDsh, show, YES_OR_NO } from './helpers.ts'

test('cards show a delegation live from both ends, and jump between them', { tag: '@main' }, async ({ host, page }) => {
  const [lead, tester, writer, watcher] = await host.sessions('Lead', 'Tester', 'Writer', 'Watcher')
  const card = (name: string) => page.getByRole('region', { name, exact: true })
  const requests: string[] = []
  page.on('request', request => requests.push(request.url()))
  const testing = gate()
  tester.script(testing.hold(`All **412** pass. <b>raw</b> ![chart](${host.url}/chart.png)`))
  writer.script(call('session_delegate', { session_id: lead.id, prompt: 'Notes are done', wait: false }))
  await lead.run(
    together(
      call('session_delegate', { session_id: 'Writer', prompt: 'Write the notes' }),
      call('session_send', { session_id: watcher.id, message: 'We have begun' }),
      call('send_to_session', { sessionId: 'Nobody', message: 'Hello?' }),
      call('send_to_session', { sessionId: tester.id, message: 'Run the tests' }),
      call('spawn_session', { title: 'Reviewer', task: 'Review the diff' }),
    ),
  )

  await page.goto(inDsh(host, lead))
  await expect(card('Task for Tester')).toContainText('Run the tests')
  await expect(card('Task for Tester').getByRole('status')).toHaveText('Working')
  await expect(card('Task for Writer')).toContainText('Notes are done')
  await expect(card('Notice to Watcher').getByRole('status')).toHaveText('Read')
  await expect(card('New session Reviewer').getByRole('status')).toHaveText('Replied, not checked')
  host.adopt((await host.api.listSessions({ q: 'Reviewer' })).items[0].id)
  await expect(card('Message to Nobody').getByRole('status')).toHaveText('Not sent')
  expect(page.url()).toBe(`${host.url}/`)

  testing.open()
  await expect(card('Task for Tester').getByRole('status')).toHaveText('Replied, not checked')
  await expect(card('Outcomes of 2 tasks')).toContainText('All 412 pass. <b>raw</b> [chart]')
  expect(requests.filter(url => url.includes('chart.png'))).toEqual([])

  await card('Task for Writer').getByRole('button', { name: 'Jump to target session' }).click()
  await expect(card('Task from Lead')).toContainText('Write the notes')
  await expect(card('Reply to Lead')).toContainText('Notes are done')
  await card('Task from Lead').getByRole('button', { name: 'Jump to sender' }).click()
  await expect(card('Task for Tester')).toBeVisible()
})

test('the sidebar counts what waits, and looking at a session clears its notice', async ({ host, api, page }) => {
  const [asker, failing] = await host.sessions('Asker', 'Failing')
  const notices = async () => (await api.listInbox({ session: failing.id, kind: 'attention' })).items
  await failing.run(fail())
  await eventually(async () => (await notices())[0])

  await page.goto(inDsh(host, { id: 'no-such-session' }))
  await expect(page.getByRole('alert')).toContainText('no such session')
  const item = await show(host, asker, { title: 'Ship?', html: YES_OR_NO })
  const waiting = (await api.listInbox()).items.filter(each => each.needsYou)
  const badge = page.getByRole('link', { name: `Hive inbox, ${waiting.length} waiting` })
  await expect(badge).toHaveAttribute('href', '/hive/inbox/')

  await page.getByRole('treeitem', { name: /Failing/ }).click()
  await expect.poll(notices).toEqual([])

  await page.getByRole('treeitem', { name: /Asker/ }).click()
  await expect(page.getByText('A page waits for you')).toBeVisible()
  await api.dismissItems([item.id])
  await expect(page.getByText('A page waits for you')).toBeHidden()
  await expect(badge).toBeHidden()
})
