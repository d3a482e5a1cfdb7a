// Playwright cannot drive the Firefox that people install, so Puppeteer does.

import { launch } from 'puppeteer-core'
import { onPath } from '../support/chromium.ts'
import { eventually, expect, test } from '../support/index.ts'
import { inInbox, show } from './helpers.ts'

const HTML = `<title>Release</title><body style="margin: 0; padding: 0" onmousemove="console.log('pointer')">
  <input style="display: block; height: 60px; width: 100%" oninput="localStorage.typed = 'yes'">
  <button style="height: 60px; width: 100%" onclick="send()">Ship</button>
  <script>
    const note = document.querySelector('input')
    const send = () => confirm('Sure?') && dshSurface.submit([note.value, localStorage.typed], 'Shipped')
  </script>`

test('in Firefox, a page keeps its input across a reload and is answered after a confirmation', async ({ host }) => {
  const executablePath = process.env.FIREFOX_PATH || onPath('firefox-esr', 'firefox')
  if (!executablePath) throw new Error('This test needs Firefox. Put it on PATH, or set FIREFOX_PATH.')
  const session = await host.session('Release')
  const item = await show(host, session, { html: HTML })
  await using browser = await launch({ browser: 'firefox', executablePath, defaultViewport: null })
  const page = await browser.newPage()

  let feltPointer = false
  page.on('console', message => {
    feltPointer ||= message.text() === 'pointer'
  })

  /** With the mouse alone, once the frame has taken the page's height and the browser sends the mouse to it. */
  async function clickAt(y: number) {
    const box = await eventually(async () => {
      const box = await (await page.$('.hive-page iframe'))?.boundingBox()
      return box && box.height < 200 && box
    })
    feltPointer = false
    await eventually(async () => {
      await page.mouse.move(box.x + 50, box.y + y)
      await page.mouse.move(box.x + 100, box.y + y)
      return feltPointer
    })
    await page.mouse.click(box.x + 100, box.y + y)
  }

  await page.goto(inInbox(host, item))
  await clickAt(30)
  await page.keyboard.type('Friday')
  await page.waitForFunction(() => JSON.stringify(localStorage).includes('Friday'))
  await page.reload()
  await clickAt(95)
  await page.locator('[role=alertdialog] [type=submit]').click()
  expect((await session.result('render')).json).toMatchObject({ data: ['Friday', 'yes'], summary: 'Shipped' })
})
