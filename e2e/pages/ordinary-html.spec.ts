import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '../support/index.ts'
import { clickInPage, example, inDsh, inInbox, show, viewerOf } from './helpers.ts'

test('a page has storage of its own, and no other API ends its script', async ({ host, page }) => {
  const html = `<title>Visits</title><output></output><script>
    localStorage.setItem('visits', Number(localStorage.getItem('visits')) + 1)
    sessionStorage.seen = (sessionStorage.seen ?? '') + 'x'
    const cookie = document.cookie
    document.cookie = 'tab=2; path=/'
    history.pushState({ step: 1 }, '', '?step=1')
    history.replaceState({ step: 2 }, '', '#two')
    if ('serviceWorker' in navigator) navigator.serviceWorker.register('worker.js')
    if (window.caches) caches.open('files')
    indexedDB.open('notes').onerror = () => document.querySelector('output').append(
      JSON.stringify([{ ...localStorage }, sessionStorage.seen, cookie, history.state.step, location.hash]))
  </script>`
  const session = await host.session('Keeper')
  const [first, second] = [await show(host, session, { html }), await show(host, session, { html })]
  const output = viewerOf(page, first).content.locator('output')
  const firstVisit = '[{"visits":"1"},"x","",2,"#two"]'
  await page.goto(inInbox(host, first))
  await expect(output).toHaveText(firstVisit)
  await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).toContain('visits')
  await page.reload()
  await expect(output).toHaveText('[{"visits":"2"},"xx","tab=2",2,"#two"]')
  await page.goto(inInbox(host, second))
  await expect(output).toHaveText(firstVisit)
  expect(await page.evaluate(() => [localStorage.getItem('visits'), document.cookie])).toEqual([null, ''])
})

test('alert, confirm and prompt are put to the person, and their replies reach the script', async ({ host, page }) => {
  const html = `<title>Careful</title><button onclick="alert('Pick one')">Warn</button>
    <form onsubmit="send().catch(alert)"><button>Delete</button></form><output></output><script>
      const output = document.querySelector('output')
      output.append('On load: ' + confirm('Unasked?'))
      async function send() {
        if (!confirm('Sure?')) return output.append(', kept')
        dshSurface.submit(prompt('Why?', 'Old'), 'Deleted')
      }
    </script>`
  const session = await host.session('Careful')
  const item = await show(host, session, { html })
  await page.goto(inDsh(host, session))
  const { viewer, content } = viewerOf(page, item)
  const question = viewer.getByRole('alertdialog')

  await expect(viewer.getByText('Waiting for you')).toBeVisible()
  await clickInPage(content.getByRole('button', { name: 'Warn' }))
  await expect(viewer.getByRole('alert')).toContainText('Pick one')
  await clickInPage(content.getByRole('button', { name: 'Delete' }))
  await expect(question.getByRole('button', { name: 'OK' })).toBeFocused()
  await expect(content.locator('output')).not.toContainText('kept')
  await page.keyboard.press('Escape')
  await expect(content.locator('output')).toContainText(', kept')

  await clickInPage(content.getByRole('button', { name: 'Delete' }))
  await expect(question).toContainText('Sure?')
  await question.getByRole('button', { name: 'OK' }).click()
  await expect(question.getByRole('textbox')).toHaveValue('Old')
  await question.getByRole('textbox').fill('过时了')
  await page.keyboard.press('Enter')
  expect((await session.result('render')).json).toMatchObject({ data: '过时了', summary: 'Deleted' })
})

test('linked files load, and downloads and Copy work after a click', async ({ host, page }) => {
  const session = await host.session('Exporter')
  const files = {
    'rows.csv': 'a,b\r\n1,二',
    'style.css': 'h1 { letter-spacing: 3px }',
    'app.js': `function save(name) {
        const link = Object.assign(document.createElement('a'), { download: name })
        link.href = URL.createObjectURL(new Blob(['<b>made</b>'], { type: 'text/html' }))
        link.click()
        URL.revokeObjectURL(link.href)
      }
      document.querySelector('#made').onclick = () => save('made.html')
      document.querySelector('#copy').onclick = ({ target }) =>
        navigator.clipboard.writeText('复制 this').then(() => (target.textContent = 'Copied'))
      save('unasked.html')`,
    'index.html': `<link rel="stylesheet" href="style.css"><script defer src="app.js"></script><h1>Export</h1>
      <a href="rows.csv" download>File</a> <a href="data:text/plain,100% 好%0A" download="note.txt">Note</a>
      <a id="made" role="link">Made</a> <button id="copy">Copy</button><input aria-label="Paste">`,
  }
  for (const [name, text] of Object.entries(files)) writeFileSync(join(session.cwd, name), text)
  const item = await show(host, session, { path: 'index.html' })
  await page.goto(inInbox(host, item))
  const { viewer, content } = viewerOf(page, item)
  await expect(viewer.getByRole('alert')).toContainText('Not saved: unasked.html')
  await expect(content.getByRole('heading')).toHaveCSS('letter-spacing', '3px')

  for (const [name, ...file] of [
    ['File', 'rows.csv', files['rows.csv']],
    ['Note', 'note.txt', '100% 好\n'],
    ['Made', 'made.html', '<b>made</b>'],
  ]) {
    const [saved] = await Promise.all([page.waitForEvent('download'), clickInPage(content.getByRole('link', { name }))])
    expect([saved.suggestedFilename(), readFileSync(await saved.path(), 'utf8')]).toEqual(file)
  }

  await clickInPage(content.getByRole('button', { name: 'Copy' }))
  await expect(content.getByRole('button')).toHaveText('Copied')
  await content.getByLabel('Paste').press('ControlOrMeta+v')
  await expect(content.getByLabel('Paste')).toHaveValue('复制 this')
})

test('a page gets the theme in which its text can be read', async ({ host, page }) => {
  const session = await host.session('Stylist')
  const pages = [
    ['<style>body { color: #222; transition: color 9s }</style><p>Dark text', 'light', 'light'],
    ['<div style="background: #f7f7f7">A light card</div>', 'light', 'light'],
    [`<body onload="setTimeout(() => (document.body.innerHTML = '<p style=color:#333>Late'))">`, 'light', 'light'],
    ['<p style="color: #eee">Light text', 'dark', 'dark'],
    ['<style>p { color: #222 } @media (prefers-color-scheme: dark) { p { color: #eee } }</style><p>A', 'dark', 'light'],
    [example('report'), 'dark', 'light'],
  ]
  for (const [html, inDark, inLight] of pages) {
    const item = await show(host, session, { html, title: 'Colours' })
    await page.emulateMedia({ colorScheme: 'dark' })
    await page.goto(inInbox(host, item))
    const root = viewerOf(page, item).content.locator(':root')
    await expect(root, html).toHaveCSS('color-scheme', inDark)
    await page.emulateMedia({ colorScheme: 'light' })
    await expect(viewerOf(page, item).frame).toHaveCSS('color-scheme', 'light')
    await expect(root, html).toHaveCSS('color-scheme', inLight)
  }
})

test('confirm survives a busy flag, and no box is submitted unconfirmed', async ({ host, page }) => {
  const html = `<title>Guarded</title>
    <label><input id="wipe" type="checkbox" onchange="if (this.checked && !confirm('Wipe?')) this.checked = false">Wipe</label>
    <label><input id="force" type="checkbox" onclick="return confirm('Force?')">Force</label>
    <button onclick="send()">Send</button><script>
      let busy = false
      function send() {
        if (busy) return
        busy = true
        if (confirm('Sure?')) dshSurface.submit([wipe.checked, force.checked], 'Sent')
        busy = false
      }
    </script>`
  const session = await host.session('Guarded')
  const item = await show(host, session, { html })
  await page.goto(inInbox(host, item))
  const { viewer, content } = viewerOf(page, item)
  const question = viewer.getByRole('alertdialog')
  const send = content.getByRole('button', { name: 'Send' })
  async function reply(asked: string, name: string) {
    await expect(question).toContainText(asked)
    await question.getByRole('button', { name }).click()
  }

  await clickInPage(content.getByLabel('Wipe'))
  await expect(question).toContainText('Wipe?')
  await clickInPage(send)
  await reply('Wipe?', 'Cancel')
  await expect(content.getByLabel('Wipe')).not.toBeChecked()
  await clickInPage(content.getByLabel('Force'))
  await reply('Force?', 'OK')
  await expect(content.getByLabel('Force')).toBeChecked()
  await clickInPage(send)
  await reply('Sure?', 'Cancel')
  await clickInPage(send)
  await reply('Sure?', 'OK')
  expect((await session.result('render')).json).toMatchObject({ data: [false, true] })
})

for (const place of ['the inbox', 'DSH']) {
  test(`a fixed overlay on a long page opens in view in ${place}`, async ({ host, page }) => {
    const html = `<title>Long</title><div style="height: 3000px"></div>
      <button onclick="veil.style.display = 'grid'">Open</button><div style="height: 600px"></div>
      <div id="veil" style="display: none; position: fixed; inset: 0; place-items: center; background: #0008">
        <button onclick="veil.style.display = 'none'">Close</button></div>`
    const session = await host.session('Tall')
    const item = await show(host, session, { html })
    await page.goto(place === 'DSH' ? inDsh(host, session) : inInbox(host, item))
    const { frame, content } = viewerOf(page, item)
    const [open, close] = ['Open', 'Close'].map(name => content.getByRole('button', { name }))
    await expect.poll(async () => (await frame.boundingBox())?.height).toBeGreaterThan(3600)
    await clickInPage(open)
    await expect(frame).toBeInViewport({ ratio: 0.99 })
    await expect(close).toBeInViewport()
    await clickInPage(close)
    await expect(open).toBeInViewport()
  })
}
