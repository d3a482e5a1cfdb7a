import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { call, expect, test, together } from '../support/index.ts'
import { askApproval, emptyInbox, itemOf, needsApproval, openInbox } from './support.ts'

test.beforeEach(({ host }) => emptyInbox(host))

test('an approval blocks its session and those that wait on it, and is answered here or in DSH', {
  tag: '@main',
}, async ({ host, api, page, context }) => {
  const [lead, worker] = await host.sessions('Lead', 'Worker')
  worker.script(together('The build is green.', needsApproval('first.txt')), needsApproval('second.txt'))
  await lead.run(call('send_to_session', { sessionId: worker.id, message: 'Release it' }))
  const first = await itemOf(host, worker, 'approval')
  expect(first.blockedSessions.map(session => session.title)).toEqual(['Worker', 'Lead'])
  await expect.poll(async () => (await api.getSession(worker.id)).status).toBe('blocked')

  const dsh = await context.newPage()
  await dsh.goto(`${host.url}/?session=${worker.id}`)
  await expect(dsh.getByRole('button', { name: 'Allow once' })).toBeVisible()
  const inbox = await openInbox(page, host)
  await expect(page).toHaveTitle(/^\(1\) Inbox/)
  await expect(page.locator('link[rel=icon]')).toHaveAttribute('href', /%3E1%3C%2Ftext/)
  for (const text of [
    'Run write?',
    'Publish first.txt',
    'danger-full-access',
    'The build is green.',
    'Blocks 2 sessions',
  ]) {
    await expect(inbox.pane).toContainText(text)
  }

  await expect(api.answerItem(first.id, { text: 'yes' })).rejects.toMatchObject({ status: 400 })
  await inbox.button('Allow').click()
  await worker.result('write')
  expect(existsSync(join(worker.cwd, 'first.txt'))).toBe(true)
  await expect(api.answerItem(first.id, { decision: 'deny' })).rejects.toMatchObject({ status: 409 })

  await expect(inbox.pane).toContainText('Publish second.txt')
  await expect(dsh.getByText('Publish second.txt').first()).toBeVisible()
  await dsh.getByRole('button', { name: 'Reject' }).click()
  await expect(inbox.pane).toContainText('Denied')
  await expect(inbox.button('Allow')).toBeHidden()
  await expect(page).toHaveTitle(/^Inbox/)
  await worker.result('write', 1)
  expect(existsSync(join(worker.cwd, 'second.txt'))).toBe(false)
})

test('a question in several parts is answered here, and another in DSH', async ({ host, page, context }) => {
  const options = (...labels: string[]) => labels.map(label => ({ label }))
  const session = await host.session('Planner')
  const parts = [
    { id: 'db', question: 'Which database?', options: options('SQLite', 'Postgres') },
    { id: 'os', question: 'Which systems?', options: options('Linux', 'macOS', 'Windows'), multi_select: true },
    { id: 'name', question: 'What is it called?' },
    { id: 'date', question: 'By when?' },
  ]
  const last = [{ id: 'go', question: 'Start now?', options: options('Right away', 'Later') }]
  const { promise: panelClosed, resolve: askAgain } = Promise.withResolvers<void>()
  session.script(call('ask_user_question', { questions: parts }), async () => {
    await panelClosed
    return call('ask_user_question', { questions: last })
  })
  await session.prompt()
  await itemOf(host, session, 'question')
  const dsh = await context.newPage()
  await dsh.goto(`${host.url}/?session=${session.id}`)
  const panel = dsh.getByRole('button', { name: 'Skip this question' })
  await expect(panel).toBeVisible()

  const inbox = await openInbox(page, host)
  const part = (name: string) => inbox.pane.getByRole('group', { name })
  await expect(part('Which database?').locator('kbd').first()).toBeVisible()
  for (const key of ['2', '1', '3', 'r']) await page.keyboard.press(key)
  await page.keyboard.type('BSD')
  await part('What is it called?').getByRole('textbox').fill(' 蜂巢 ')
  await expect(inbox.button('Submit')).toBeDisabled()
  await page.reload()
  await part('By when?').getByRole('button', { name: 'Skip' }).click()
  await inbox.button('Submit').click()
  expect(JSON.parse((await session.result('ask_user_question')).text).answers).toEqual([
    { id: 'db', selected: ['Postgres'] },
    { id: 'os', selected: ['Linux', 'Windows'], custom: 'BSD' },
    { id: 'name', selected: [], custom: '蜂巢' },
    { id: 'date', selected: [] },
  ])
  await expect(panel).toBeHidden()

  askAgain()
  await inbox.row('Start now?').click()
  await dsh.getByRole('radio', { name: 'Later' }).click()
  await dsh.getByRole('button', { name: 'Submit' }).click()
  await expect(inbox.pane).toContainText('Answered')
  await expect(inbox.pane.getByRole('radio', { name: 'Later' })).toBeChecked()
})

test('an approval whose turn is stopped is withdrawn, not denied', async ({ host, api }) => {
  const { session, item } = await askApproval(host, 'Stopped')
  await session.cancel()
  await expect.poll(() => api.getItem(item.id)).toMatchObject({ closeReason: 'withdrawn', answer: null })
})
