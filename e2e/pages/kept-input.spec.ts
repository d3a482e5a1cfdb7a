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
