import { expect, test } from '../support/index.ts'
import { clickInPage, inDsh, inInbox, show, viewerOf } from './helpers.ts'

const VARIABLES = [
  ...['background', 'foreground', 'muted', 'muted-foreground', 'card', 'card-foreground', 'border', 'primary'],
  ...['primary-foreground', 'radius', 'font-sans', 'font-mono'],
  ...[1, 2, 3, 4, 5, 6].map(number => `chart-${number}`),
]

const EVERY_NAME = `<!DOCTYPE html><html lang="en"><head><title>Every name</title>
<style>#themed { color: var(--foreground) }</style></head><body>
<a href="#facts">Facts</a><p id="themed">Themed</p><input aria-label="Note">
<button onclick="attempt(dshRender, { note: 1 }, '')">No summary</button>
<button onclick="attempt(openchamber, 'x'.repeat(20000), 'Big')">Too much</button>
<button onclick="attempt(dshSurface, window, 'Cycle')">Not JSON</button>
<form onsubmit="attempt(dshSurface, { note: document.querySelector('input').value }, ' 同意 ')">
  <button>Send</button></form>
<pre id="facts"></pre><pre id="promise"></pre><pre id="event"></pre>
<script>
  const write = (id, value) => (document.getElementById(id).textContent = JSON.stringify(value))
  const attempt = (api, data, summary) =>
    api.submit(data, summary).then(answer => write('promise', answer), error => write('promise', error.message))
  window.addEventListener('dsh-surface:result', ({ detail }) =>
    write('event', { ...detail, answered: dshSurface.answered, kept: dshSurface.answer }))
  const style = getComputedStyle(document.documentElement)
  const image = new Image()
  image.src = URL.createObjectURL(new Blob(['<svg xmlns="http://www.w3.org/2000/svg" width="3" height="3"/>'], { type: 'image/svg+xml' }))
  image.onload = () => write('facts', {
    answered: dshSurface.answered,
    evaluated: eval('1 + 1'),
    origin: self.origin,
    unset: ${JSON.stringify(VARIABLES)}.filter(name => !style.getPropertyValue('--' + name)),
  })
</script></body></html>`

for (const place of ['the inbox', "DSH's own card"]) {
  test(`a page written for dsh-surface works in ${place}`, async ({ host, page }) => {
    const session = await host.session('Designer')
    const item = await show(host, session, { html: EVERY_NAME })
    await page.goto(place === 'the inbox' ? inInbox(host, item) : inDsh(host, session))
    const { viewer, content } = viewerOf(page, { title: 'Every name' })
    const press = (name: string) => clickInPage(content.getByRole('button', { name }))

    await expect(viewer).toContainText('From Designer')
    await expect(content.locator('#facts')).toHaveText('{"answered":false,"evaluated":2,"origin":"null","unset":[]}')

    await content.getByLabel('Note').fill('kept')
    await clickInPage(content.getByRole('link'))
    await expect(content.locator(':target')).toHaveId('facts')
    const brightness = () =>
      content.locator('#themed').evaluate(element => Number(getComputedStyle(element).color.match(/\d+/)[0]))
    expect(await brightness()).toBeLessThan(60)
    await page.emulateMedia({ colorScheme: 'dark' })
    await expect.poll(brightness).toBeGreaterThan(200)

    await viewer.getByRole('button', { name: 'Full screen' }).click()
    expect(await page.getByRole('dialog', { name: 'Every name' }).boundingBox()).toMatchObject(page.viewportSize())
    await content.getByLabel('Note').press('Escape')
    await expect(page.getByRole('dialog', { name: 'Every name' })).toBeHidden()

    for (const [button, cause] of [
      ['No summary', 'summary'],
      ['Too much', '16 KB'],
      ['Not JSON', 'not JSON'],
    ]) {
      await press(button)
      await expect(content.locator('#promise')).toContainText(cause)
      await expect(content.locator('#event')).toContainText('"ok":false')
      await expect(viewer.getByRole('alert')).toContainText(cause)
    }

    await press('Send')
    const answer = { data: { note: 'kept' }, summary: '同意' }
    expect((await session.result('render')).json).toMatchObject({ answered: true, ...answer })
    await session.turnsEnded(1)
    await expect(content.locator('#promise')).toHaveText(JSON.stringify(answer))
    await expect(content.locator('#event')).toHaveText(
      JSON.stringify({ ok: true, answer, answered: true, kept: answer }),
    )
    await expect(viewer.getByRole('status')).toContainText('同意')

    await press('Send')
    await expect(content.locator('#promise')).toContainText('already has an answer')
    expect(session.inputs).toEqual(['Go.'])
  })
}
