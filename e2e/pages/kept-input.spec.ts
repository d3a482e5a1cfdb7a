import { expect, test } from '../support/index.ts'
import { clickInPage, inDsh, inInbox, show, viewerOf } from './helpers.ts'

/** The count of stars lives in the script alone, so only a page that has kept running still has it. */
const SURVEY = `<title>Survey</title>
<form onsubmit="dshSurface.submit({ ...Object.fromEntries(new FormData(this)), typed }, 'Done')">
  <textarea aria-label="Note" name="note" oninput="typed = this.value.length"></textarea>
  <select aria-label="Day" name="day"><option>Monday<option>Friday</select>
  <label><input type="radio" name="size" value="s" checked>Small</label>
  <label><input type="radio" name="size" value="l">Large</label>
  <label><input type="checkbox" name="more" onclick="extra.innerHTML = '<input aria-label=Why name=why>'">More</label>
  <span id="extra"></span><input type="password" aria-label="Secret">
  <button type="button" onclick="this.textContent = 'Stars: ' + ++stars">Stars: 0</button><button>Send</button>
</form><script>var stars = 0, typed = 0</script>`

for (const place of ['the dashboard', 'DSH']) {
  test(`a half-filled page outlasts a look elsewhere and a reload in ${place}`, async ({ host, page }) => {
    const [session, other] = await host.sessions(`Asker in ${place}`, `Bystander in ${place}`)
    await other.run('Nothing to see.')
    const item = await show(host, session, { html: SURVEY })
    await page.goto(place === 'DSH' ? inDsh(host, session) : inInbox(host, item))
    const { viewer, content } = viewerOf(page, item)
    const stored = () => page.evaluate(() => JSON.stringify(localStorage))

    await content.getByLabel('Secret').fill('hunter2')
    await clickInPage(content.getByRole('button', { name: 'Stars: 0' }))
    await content.getByLabel('Note').fill('周五 </script>')
    await content.getByLabel('Day').selectOption('Friday')
    await clickInPage(content.getByLabel('Large'))
    await clickInPage(content.getByLabel('More'))
    await content.getByLabel('Why').fill('Because')

    if (place === 'DSH') await page.getByRole('treeitem', { name: `Bystander in ${place}` }).click()
    else await page.getByRole('link', { name: 'Overview' }).click()
    await expect(viewer).toHaveCount(0)
    if (place === 'DSH') await page.getByRole('treeitem', { name: `Asker in ${place}` }).click()
    else await page.goBack()
    await clickInPage(content.getByRole('button', { name: 'Stars: 1' }))
    await expect(content.getByRole('button', { name: 'Stars: 2' })).toBeVisible()

    expect(await stored()).toContain('Because')
    expect(await stored()).not.toContain('hunter2')
    await page.reload()
    await expect(content.getByLabel('Why')).toHaveValue('Because')
    await clickInPage(content.getByRole('button', { name: 'Send' }))
    const data = { note: '周五 </script>', day: 'Friday', size: 'l', more: 'on', why: 'Because', typed: 12 }
    expect((await session.result('render')).json).toMatchObject({ data })
    await expect.poll(stored).not.toContain('Because')
  })
}

const STEPS = `<title>Steps</title><h2>Why?</h2><textarea id="answer" aria-label="Answer"
  oninput="count.textContent = this.value.length"></textarea><p id="count">0</p><input aria-label="Name">
<button onclick="document.querySelector('h2').textContent = 'When?'; answer.value = ''">Next</button>
${['Ann', 'Bob', 'Cy'].map(name => `<p><input name="note"> ${name} <button onclick="this.parentNode.remove()">Drop ${name}</button>`).join('')}`

test('typed text goes back into its own field, or is offered beside the page', async ({ host, page, context }) => {
  const session = await host.session('Interviewer')
  const item = await show(host, session, { html: STEPS, wait: false })
  const second = await context.newPage()
  await Promise.all([page.goto(inInbox(host, item)), second.goto(inInbox(host, item))])
  const { viewer, content } = viewerOf(page, item)
  const offered = viewer.getByRole('region', { name: 'You typed this earlier.' }).locator('pre')
  const values = () =>
    content.getByRole('textbox').evaluateAll(all => all.map(each => (each as HTMLInputElement).value))
  const kept = (text: string) => expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).toContain(text)

  // A second tab that starts later would replay the first one's edits, and its own would then find their field.
  await expect(viewerOf(second, item).content.getByLabel('Answer')).toBeVisible()
  await content.getByLabel('Answer').pressSequentially('Because')
  await content.getByLabel('Name').fill('Dee')
  await content.locator('[name=note]').nth(2).fill('For Cy')
  await clickInPage(content.getByRole('button', { name: 'Drop Ann' }))
  await content.locator('[name=note]').first().fill('For Bob')
  await clickInPage(content.getByRole('button', { name: 'Next' }))
  await content.getByLabel('Answer').fill('On Friday')
  await kept('On Friday')
  await viewerOf(second, item).content.locator('[name=note]').first().fill('For Ann')
  await kept('For Ann')

  await page.getByRole('article').getByRole('link', { name: 'Interviewer' }).first().click()
  await expect(viewer).toHaveCount(0)
  await page.goBack()
  await expect(content.getByLabel('Answer')).toHaveValue('On Friday')

  await page.reload()
  await expect(offered).toHaveText(['For Bob', 'On Friday', 'For Ann'])
  expect(await values()).toEqual(['Because', 'Dee', '', '', 'For Cy'])
  await clickInPage(content.getByRole('button', { name: 'Next' }))
  await expect(content.getByLabel('Answer')).toHaveValue('On Friday')
  await expect(offered).toHaveText(['For Bob', 'For Ann'])

  await show(host, session, { html: STEPS.replace('Why?', 'How?'), pageId: item.detail.pageId })
  await viewer.getByRole('button', { name: 'Show the newest' }).click()
  await expect(offered).toHaveText(['Because', 'Dee', 'For Cy', 'For Bob', 'On Friday', 'For Ann'])
  expect(await values()).toEqual(['', '', '', '', ''])
  await viewer.getByRole('button', { name: 'Discard' }).click()
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('Friday')
})

test('a refused answer is kept though its page resets, and is sent again in one step', async ({ host, page }) => {
  const html = `<title>Remark</title><form onsubmit="dshSurface.submit(say.value, say.value); this.reset(); alert('Sent!')">
    <input id="say" aria-label="Remark"><button>Send</button></form>`
  const session = await host.session('Listener')
  async function answer(text: string) {
    const item = await show(host, session, { html, wait: false })
    await page.goto(inInbox(host, item))
    const { viewer, content } = viewerOf(page, item)
    await content.getByLabel('Remark').fill(text)
    await clickInPage(content.getByRole('button', { name: 'Send' }))
    return { viewer, recorded: async () => (await host.api.getItem(item.id)).answer }
  }

  const long = await answer('长'.repeat(600))
  await expect(long.viewer.getByRole('alert')).toContainText('Its summary is over 500 characters')
  await long.viewer.getByRole('button', { name: 'Send with the summary cut short' }).click()
  await expect.poll(long.recorded).toEqual({ data: '长'.repeat(600), summary: `${'长'.repeat(499)}…` })

  await page.route('**/answer', route => route.abort())
  const { viewer, recorded } = await answer('Ship it')
  await expect(viewer.getByRole('alert').filter({ hasText: 'was not recorded' })).toContainText('did not answer')
  await expect(viewer).not.toContainText('Sent!')
  await page.unrouteAll()
  await page.reload()
  await viewer.getByRole('button', { name: 'Send again' }).click()
  await expect.poll(recorded).toEqual({ data: 'Ship it', summary: 'Ship it' })
  await expect(viewer.getByRole('alert')).toHaveCount(0)
})
