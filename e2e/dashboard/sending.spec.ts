import { launch, relay } from '../relays/helpers.ts'
import { call, expect, fail, gate, test } from '../support/index.ts'
import { loseResponse, region, relaysTo, sessionUrl } from './support.ts'

const NOT_ANSWERING = 'DSH was not answering just then'

test('a message and Run again are sent once when their response is lost, also after a reload', async ({
  host,
  page,
}) => {
  const worker = await host.session('Worker')
  const busy = gate()
  await worker.script(busy.hold('Done.')).prompt()
  await page.goto(sessionUrl(host, worker))
  const box = page.getByRole('textbox', { name: 'Message this session' })

  await page.getByRole('radio', { name: 'Steer' }).check()
  await box.fill('One steer')
  await box.press('Enter')
  await expect(page.getByRole('radio', { name: 'Queue' })).toBeChecked()

  // The reload also forgets Steer, so the second request differs from the first.
  for (const delivery of ['Steer', 'Queue']) {
    await page.getByRole('radio', { name: delivery }).check()
    await loseResponse(page, 'relays')
    await box.fill(`By ${delivery}`)
    await box.press('Enter')
    await expect(page.getByText(NOT_ANSWERING)).toBeVisible()
    await page.reload()
    await box.press('Enter')
    await expect(box).toHaveValue('')
  }
  const sent = await relaysTo(host, worker)
  expect(sent.map(({ text }) => text)).toEqual(['By Queue', 'By Steer', 'One steer'])

  await page.goto(`${host.url}/hive/launch/?id=${sent[0].chainId}`)
  await loseResponse(page, 'relays')
  await page.getByRole('button', { name: 'Run again' }).click()
  await expect(page.getByText(NOT_ANSWERING)).toBeVisible()
  await page.reload()
  await page.getByRole('button', { name: 'Run again' }).click()
  await expect(page).not.toHaveURL(new RegExp(sent[0].chainId))
  expect(await relaysTo(host, worker)).toHaveLength(4)
})

test('a new session is made once, and a title that is taken or too long is pointed out', async ({
  host,
  api,
  page,
}) => {
  await host.session('Reviewer')
  await page.goto(`${host.url}/hive/launch/?create=true`)
  const dialog = page.getByRole('dialog')
  const title = dialog.getByRole('textbox', { name: 'Title' })
  const create = dialog.getByRole('button', { name: 'Create and add' })

  await title.fill(' reviewer')
  await expect(dialog).toContainText('A session called “Reviewer” exists already')
  await title.fill('审'.repeat(34))
  await create.click()
  await expect(dialog.getByRole('alert')).toContainText('only 80 bytes')
  await title.fill('审'.repeat(26))
  await loseResponse(page, 'sessions')
  await create.click()
  await expect(dialog.getByRole('alert')).toContainText(NOT_ANSWERING)
  await page.reload()
  await create.evaluate((button: HTMLElement) => {
    button.click()
    button.click()
  })
  await expect(dialog).toBeHidden()
  const { items } = await api.listSessions({ q: '审' })
  expect(items.map(session => session.title)).toEqual(['审'.repeat(26)])

  await page.goto(sessionUrl(host, host.adopt(items[0].id)))
  await page.getByRole('button', { name: 'Edit title and role' }).click()
  await title.fill('改'.repeat(34))
  await title.press('Enter')
  await expect(dialog.getByRole('alert')).toContainText('only 80 bytes')
  await page.keyboard.press('Escape')
  await expect(page.getByRole('button', { name: 'Edit title and role' })).toBeFocused()
  await expect(api.updateSession(items[0].id, { title: '改'.repeat(27) })).rejects.toThrow(/80 bytes/)
  expect((await api.getSession(items[0].id)).title).toBe('审'.repeat(26))
})

test('the host makes one session for one key, also for calls that overlap and after a restart', async ({
  bootHost,
}) => {
  const host = await bootHost()
  const create = (title: string) => host.api.createSession({ cwd: host.workspace(), title }, { idempotencyKey: 'key' })
  const made = await Promise.all([create('Only'), create('Only')])
  await host.restart('SIGKILL')
  made.push(await create('Only'))
  await expect(create('Another')).rejects.toMatchObject({ code: 'IDEMPOTENCY_CONFLICT' })
  const { items } = await host.api.listSessions()
  expect(made.map(({ id }) => [id])).toEqual(Array(3).fill(items.map(({ id }) => id)))
})

test('the launcher says what Steer will do, and that is what happens', async ({ host, page }) => {
  const worker = await host.session('Worker')
  const busy = gate()
  worker.script(busy.hold(call('list_sessions', {})))
  await launch(host, worker, 'First task')
  await busy.reached

  for (const [kind, promise] of [
    ['Request', 'A session that works on another task finishes it first'],
    ['Notice', 'reads it in mid-turn'],
  ]) {
    await page.goto(`${host.url}/hive/launch/?to=${worker.id}`)
    await page.getByRole('textbox', { name: 'Task' }).fill(`Steered ${kind}`)
    for (const name of [kind, 'Steer']) await page.getByRole('radio', { name }).check()
    await expect(page.getByText(promise)).toBeVisible()
    await page.getByRole('button', { name: /^Send/ }).click()
    await expect(page).toHaveURL(/id=/)
  }
  busy.open()
  await worker.turnsEnded(2)
  expect(worker.inputs.map(input => input.match(/First task|Steered \w+/g))).toEqual([
    ['First task'],
    ['Steered Notice'],
    ['Steered Request'],
  ])
})

test('One each sends what was typed for each, after Clear and after a hand-over', async ({ host, api, page }) => {
  const [ada, bo] = await host.sessions('Ada', 'Bo')
  ada.script(fail(400))
  await page.goto(`${host.url}/hive/launch/`)
  const pickBoth = async () => {
    for (const name of ['Ada', 'Bo']) await page.getByRole('option', { name }).click()
  }
  await pickBoth()
  await page.getByRole('radio', { name: 'One each' }).check()
  await page.getByLabel('Task for Ada').fill('Old text')
  await page.getByRole('button', { name: 'Clear' }).click()
  await page.getByRole('textbox', { name: 'Task' }).fill('Build')
  await pickBoth()
  await expect(page.getByLabel('Task for Ada')).toHaveValue('Build')
  await page.getByLabel('Task for Bo').fill('Test')
  await page.getByRole('button', { name: /^Send/ }).click()
  await expect(page).toHaveURL(/id=/)

  await api.retryRelay((await relay(host, ada, 'Build', 'failed')).id, { to: bo.id })
  await page.getByRole('button', { name: 'Run again' }).click()
  await expect
    .poll(async () => (await relaysTo(host, bo)).map(({ text }) => text).sort())
    .toEqual(['Build', 'Build', 'Test', 'Test'])
})

test('a launch whose response was lost runs once, however the form is touched, and a changed one says so', async ({
  host,
  page,
}) => {
  const [ada, bo] = await host.sessions('Ada', 'Bo')
  const task = page.getByRole('textbox', { name: 'Task' })
  const send = () => page.getByRole('button', { name: /^Send/ }).click()
  async function sendUnheard(text: string) {
    await page.goto(`${host.url}/hive/launch/`)
    for (const name of ['Ada', 'Bo']) await page.getByRole('option', { name }).click()
    await task.fill(text)
    await loseResponse(page, 'relays')
    await send()
    await expect(page.getByText(NOT_ANSWERING)).toBeVisible()
  }

  await sendUnheard('Once')
  for (const typed of ['5', '']) await page.getByLabel('Token allowance').fill(typed)
  for (const _ of ['off', 'on']) await page.getByRole('option', { name: 'Ada' }).click()
  await send()
  await expect(page.getByText('This had already arrived')).toBeVisible()
  await expect(task).toHaveValue('')

  await sendUnheard('First')
  await task.fill('Second')
  await send()
  await expect(page.getByText('had arrived after all')).toBeVisible()
  await expect(page).toHaveURL(/id=/)
  for (const session of [ada, bo])
    expect((await relaysTo(host, session)).map(({ text }) => text)).toEqual(['Second', 'First', 'Once'])
})

test('a link to another session leaves a draft as it is, and files past a limit are named', async ({
  host,
  api,
  page,
}) => {
  const [ada, dave] = await host.sessions('Ada', 'Dave')
  await page.goto(`${host.url}/hive/launch/?to=${ada.id}`)
  await page.getByRole('textbox', { name: 'Task' }).fill('For Ada')
  await page.keyboard.press('ControlOrMeta+k')
  await page.getByRole('dialog').getByRole('combobox').fill('dave')
  await page.getByRole('option', { name: 'Send a task to “Dave”' }).click()
  await expect(page.getByText('You have an unsent draft')).toBeVisible()
  await page.reload()
  await expect(page.getByRole('textbox', { name: 'Task' })).toHaveValue('For Ada')
  await expect(page.getByRole('button', { name: /^Remove/ })).toHaveText(['Ada'])
  await page.getByRole('button', { name: 'Add Dave' }).click()
  await expect(page.getByRole('button', { name: /^Remove/ })).toHaveText(['Ada', 'Dave'])

  const file = (name: string, bytes = 3) => ({ name, mimeType: 'text/plain', buffer: Buffer.alloc(bytes) })
  const picker = page.locator('input[type=file]')
  const chips = page.getByRole('list', { name: 'Files of the task' }).getByRole('link')
  const alert = page.getByRole('main').getByRole('alert')
  const { maxFileBytes } = (await api.health()).limits
  await picker.setInputFiles([file('a.txt'), file('huge.bin', maxFileBytes + 1), file('b.txt')])
  await expect(alert).toHaveText('huge.bin was not attached: a file can be 20MB at most (maxFileBytes).')
  await expect(chips).toHaveText(['a.txt', 'b.txt'])
  await picker.setInputFiles(Array.from({ length: 19 }, (_, n) => file(`${n + 3}.txt`)))
  await expect(alert).toHaveText('A task takes 20 files at most, so these were not attached: 21.txt')
  await page.getByRole('button', { name: /^Send/ }).click()
  await expect(page).toHaveURL(/id=/)
  await expect(chips).toHaveCount(20)
  expect(await relaysTo(host, dave)).toHaveLength(1)
})

test('a hand-over whose response was lost is not offered again', async ({ host, page }) => {
  const [broken] = await host.sessions('Broken', 'Spare')
  broken.script(fail(400))
  const { id } = await launch(host, broken, 'Count the geese')
  await relay(host, broken, 'Count', 'failed')
  await page.goto(`${host.url}/hive/relays/?id=${id}`)
  await region(page, 'Relay').getByRole('button', { name: 'Hand over' }).click()
  await loseResponse(page, 'relays/*/retry')
  await page.getByRole('option', { name: 'Spare' }).click()
  await expect(page.getByRole('dialog')).toContainText('This task has been sent again by now.')
  await expect(page.getByRole('dialog')).not.toContainText('Try again')
})

test.describe('in Chinese', () => {
  test.use({ locale: 'zh-CN' })

  test('a lost race, a cancelled task and a bad folder are told in Chinese', async ({ host, api, page }) => {
    const worker = await host.session('Worker')
    const questions = [{ id: 'go', question: '开始吗？', options: [{ label: '好' }] }]
    worker.script(call('ask_user_question', { questions }), gate().hold('Never said.'))
    const { chainId } = await launch(host, worker, '整理发票')
    const alert = page.getByRole('main').getByRole('alert')

    await page.goto(`${host.url}/hive/inbox/?kind=question&session=${worker.id}`)
    await page.route('**/answer', async route => {
      await route.fetch({ postData: { answers: [{ id: 'go', selected: [], custom: '再等等' }] } })
      await route.continue()
    })
    await page.getByRole('radio', { name: '好' }).check()
    await page.getByRole('button', { name: '提交' }).click()
    await expect(alert).toHaveText('此事项已被回答或关闭，你的回答未被采用。')

    await page.goto(`${host.url}/hive/launch/?id=${chainId}`)
    await page.getByRole('button', { name: '取消', exact: true }).click()
    await expect(page.getByRole('article')).toContainText('这项任务已取消。')

    await page.goto(`${host.url}/hive/launch/?create=true`)
    await page.getByRole('textbox', { name: '标题' }).fill('新人')
    for (const [folder, told] of [
      ['   ', '请填写它的工作文件夹。'],
      ['/没有/这个', '找不到文件夹“/没有/这个”'],
    ]) {
      await page.getByLabel('文件夹').fill(folder)
      await page.keyboard.press('Enter')
      await expect(page.getByRole('dialog').getByRole('alert')).toContainText(told)
    }
    expect((await api.listSessions({ q: '新人' })).items).toEqual([])
  })
})
