import type { Locator } from 'playwright/test'
import { expect, test } from '../support/index.ts'
import { loaded, openItemOf, relaysTo, sessionUrl } from './support.ts'

/** Presses Enter in the two ways in which browsers report the confirming of a candidate. */
async function confirmCandidate(field: Locator): Promise<void> {
  await field.focus()
  const browser = await field.page().context().newCDPSession(field.page())
  const enter = { type: 'keyDown', key: 'Enter', code: 'Enter', text: '\r' } as const
  await browser.send('Input.imeSetComposition', { text: 'nihao', selectionStart: 5, selectionEnd: 5 })
  await browser.send('Input.dispatchKeyEvent', { ...enter, windowsVirtualKeyCode: 13 })
  await browser.send('Input.insertText', { text: '你好' })
  // Safari ends the composition first, and marks the key only by its code.
  await browser.send('Input.dispatchKeyEvent', { ...enter, windowsVirtualKeyCode: 229 })
  // A dialog ignores Escape until the timer that it set as the composition ended has fired. This one fires after it.
  await field.page().evaluate(() => new Promise(resolve => setTimeout(resolve)))
}

test('an Enter that confirms Chinese input sends nothing, in any field', async ({ host, page }) => {
  const worker = await host.session('你好')
  const writes = []
  page.on('request', request => request.method() !== 'GET' && writes.push(request.postDataJSON()))

  await page.goto(`${host.url}/hive/launch/`)
  await confirmCandidate(page.getByRole('combobox', { name: 'Search sessions' }))
  await expect(page.getByRole('option', { name: '你好' })).toHaveAttribute('aria-selected', 'false')
  await page.getByRole('button', { name: 'New session' }).click()
  await confirmCandidate(page.getByRole('textbox', { name: 'Title' }))
  await expect(page.getByRole('textbox', { name: 'Title' })).toHaveValue('你好')

  await page.goto(sessionUrl(host, worker))
  await loaded(page)
  await page.keyboard.press('Control+k')
  await confirmCandidate(page.getByRole('dialog').getByRole('combobox'))
  await expect(page.getByRole('dialog').getByRole('combobox')).toHaveValue('你好')
  await page.keyboard.press('Escape')

  const box = page.getByRole('textbox', { name: 'Message this session' })
  await confirmCandidate(box)
  await page.keyboard.insertText('，世界')
  await box.press('Enter')
  await worker.shown('你好，世界')
  expect(writes.filter(Boolean)).toMatchObject([{ text: '你好，世界' }])
  expect(await relaysTo(host, worker)).toHaveLength(1)
})

test('HTML, images, emoji and an endless word stay text, load nothing and keep the layout', async ({
  host,
  api,
  page,
}) => {
  const bait = `${host.url}/hive/bait.png`
  const word = 'W'.repeat(10_000)
  const text = `<img src="${bait}"><b>bold</b> ![chart](${bait}) 👩‍👩‍👧 ${word}\n\n| ${word} |\n|-|\n\n\`\`\`\n${word}\n\`\`\``
  const worker = await host.session(`<b>bold</b>🐝${'W'.repeat(60)}`)
  await api.updateSession(worker.id, { role: text.slice(0, 450) })
  worker.script(text)
  const [relay] = (await api.sendRelays({ to: [worker.id], text: `<b>bold</b>${word}\n\n${text}` })).items
  const result = await openItemOf(host, worker, 'result')
  const strays = []
  page.on('request', request => request.url() === bait && strays.push(request.url()))
  // The content security policy would also stop an image, and says so in the console.
  page.on('console', message => message.type() === 'error' && strays.push(message.text()))

  const paths = [
    '',
    `session/?id=${worker.id}`,
    'launch/',
    `launch/?id=${relay.chainId}`,
    `inbox/?item=${result.id}`,
    `relays/?id=${relay.id}`,
    `chain/?id=${relay.chainId}&relay=${relay.id}`,
    `graph/?chain=${relay.chainId}`,
  ]
  for (const path of paths) {
    await page.goto(`${host.url}/hive/${path}`)
    await expect(page.getByRole('main'), path).toContainText('<b>bold</b>🐝')
    await loaded(page)
    if (path.includes('id=') || path.includes('item=')) {
      // Kerning makes each of these pages freeze for seconds.
      await expect(page.getByText('[Image: chart').first()).toHaveCSS('font-kerning', 'none')
    }
    await expect(page.locator('main b, main img'), path).toHaveCount(0)
    for (const width of [390, 1360]) {
      await page.setViewportSize({ width, height: 800 })
      const overflowing = await page.evaluate(() =>
        [document.documentElement, ...document.querySelectorAll('main, main .overflow-y-auto, main .markdown, dialog')]
          .filter(element => element.scrollWidth > element.clientWidth + 1)
          .map(element => element.className),
      )
      expect.soft(overflowing, `${path} at ${width}px`).toEqual([])
    }
  }
  expect(strays).toEqual([])
})
