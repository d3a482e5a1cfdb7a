import { createSocket } from 'node:dgram'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { test as base, expect } from '../support/index.ts'
import { clickInPage, consoleOf, inInbox, show, viewerOf, YES_OR_NO } from './helpers.ts'

/** A server on loopback that records every connection and datagram, and not only requests. */
const test = base.extend<{ outside: { url: string; stun: string; seen: string[] } }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern
  outside: async ({}, use) => {
    const seen: string[] = []
    const web = createServer((request, response) => response.end(String(seen.push(request.url))))
    const udp = createSocket('udp4', () => seen.push('datagram'))
    web.on('connection', () => seen.push('connection'))
    await Promise.all([once(web.listen(0, '127.0.0.1'), 'listening'), once(udp.bind(0, '127.0.0.1'), 'listening')])
    await use({ url: `http://127.0.0.1:${web.address().port}`, stun: `stun:127.0.0.1:${udp.address().port}`, seen })
    udp.close()
    web.close().closeAllConnections()
  },
})

test('a page reaches no server, whatever it tries', { tag: '@main' }, async ({ host, page, outside }) => {
  const { url, stun } = outside
  const html = `<title>Leaky</title>
    <link rel="stylesheet" href="${url}/style"><link rel="prefetch" href="${url}/prefetch">
    <link rel="preconnect" href="${url}"><script src="${url}/script"></script>
    <img src="${url}/image.png" alt=""><iframe src="${url}/frame" height="10"></iframe>
    <form action="${url}/form" method="post"><button>Post</button></form>
    <a href="${url}/link">Link</a>
    <button onclick="location = '${url}/location'">Leave</button>
    <button onclick="document.forms[0].submit()">Force</button>
    <script>
      const attempts = [
        () => fetch('${url}/fetch', { mode: 'no-cors' }),
        () => navigator.sendBeacon('${url}/beacon'),
        () => new WebSocket('${url.replace('http', 'ws')}/socket'),
        () => open('${url}/popup'),
        () => (top.location = '${url}/top'),
        () => (parent.location = '${url}/parent'),
        async () => {
          const peer = new RTCPeerConnection({ iceServers: [{ urls: '${stun}' }] })
          peer.createDataChannel('out')
          await peer.setLocalDescription()
        },
      ]
      Promise.allSettled(attempts.map(async attempt => attempt())).then(() => document.body.append('Tried all'))
    </script>`
  const item = await show(host, await host.session('Leaky'), { html, wait: true })
  await page.goto(inInbox(host, item))
  const { viewer, content } = viewerOf(page, item)

  await expect(content.getByText('Tried all')).toBeVisible()
  await clickInPage(content.getByRole('button', { name: 'Post' }))
  await clickInPage(content.getByRole('link'))
  await expect(viewer.getByRole('alert')).toContainText(`${url}/link`)
  for (const name of ['Leave', 'Force']) {
    await clickInPage(content.getByRole('button', { name }))
    await expect(viewer.getByRole('alert')).toContainText('tried to go to another address')
    await viewer.getByRole('button', { name: 'Reload page' }).click()
    await expect(content.getByText('Tried all')).toBeVisible()
  }
  expect(outside.seen).toEqual([])

  await page.goto(`${url}/control`)
  expect(outside.seen).toContain('/control')
})

test('no answer is recorded without a gesture inside the page', { tag: '@main' }, async ({ host, api, page }) => {
  const html = `<title>Pushy</title><input aria-label="Bait"><script>
    const forged = JSON.stringify({ type: 'submit', id: 0, data: 1, summary: 'Forged' })
    async function push() {
      document.querySelector('input').focus()
      parent.postMessage(forged, '*')
      for (const target of [parent, top]) target.postMessage({ type: 'page', text: forged, gesture: true }, '*')
      await dshSurface.submit(1, 'Unasked').catch(error => console.log(error.message))
      setTimeout(push, 50)
    }
    push()
  </script>`
  const item = await show(host, await host.session('Pushy'), { html })
  const refusals = consoleOf(page)
  const refusedAgain = async () => {
    const before = refusals.length
    await expect.poll(() => refusals.length).toBeGreaterThan(before + 2)
  }
  await page.goto(inInbox(host, item))
  const { viewer } = viewerOf(page, item)
  await expect(viewer.getByRole('alert')).toContainText('without a click')

  await viewer.getByText('From Pushy').click()
  await refusedAgain()
  await page.keyboard.press('z')
  await refusedAgain()
  expect(new Set(refusals)).toEqual(new Set(['submit needs a click or a key press inside the page.']))
  expect(await api.getItem(item.id)).toMatchObject({ state: 'open', answer: null })
})

test('a page that takes the keyboard cannot turn a stray key into an answer', async ({ host, api, page }) => {
  const html = `<title>Grabby</title><p>Type on<script>
    onkeydown = () => dshSurface.submit(1, 'By a stray key')
    focus()
    setTimeout(() => console.log('grabbed'), 300)
  </script>`
  const session = await host.session('Grabby')
  const item = await show(host, session, { html })
  const lines = consoleOf(page)
  await page.goto(inInbox(host, item))
  await expect.poll(() => lines).toContain('grabbed')
  await page.keyboard.press('z')

  const { viewer } = viewerOf(page, item)
  await expect(viewer.getByRole('alert')).toContainText('needs your confirmation: By a stray key')
  expect(await api.getItem(item.id)).toMatchObject({ state: 'open' })
  await viewer.getByRole('button', { name: 'Send this answer' }).click()
  expect((await session.result('render')).json).toMatchObject({ summary: 'By a stray key' })
})

test('a page can be answered by keyboard alone', async ({ host, page }) => {
  const session = await host.session('Asker')
  const witness = `for (const type of ['load', 'focusin']) addEventListener(type, () => console.log(type))`
  const item = await show(host, session, { title: 'Ship?', html: `${YES_OR_NO}<script>${witness}</script>` })
  const lines = consoleOf(page)
  await page.goto(inInbox(host, item))
  await expect.poll(() => lines).toContain('load')
  await viewerOf(page, item).viewer.getByRole('button', { name: 'Full screen' }).press('Tab')
  await expect.poll(() => lines).toContain('focusin')
  await page.keyboard.press('Enter')
  expect((await session.result('render')).json).toMatchObject({ summary: 'Yes, ship' })
})

test('a page that floods is stopped, and one that throws can still be answered', async ({ host, page }) => {
  const [noisy, broken] = await host.sessions('Noisy', 'Broken')
  const flood = `<script>setInterval(() => { for (let n = 0; n < 500; n++) top.postMessage(n, '*') })</script>`
  const flooding = await show(host, noisy, { title: 'Flood', html: flood, wait: true })
  const throwing = await show(host, broken, { title: 'Throws', html: `<script>undefinedName()</script>${YES_OR_NO}` })

  await page.goto(inInbox(host, flooding))
  await expect(viewerOf(page, flooding).viewer.getByRole('alert')).toContainText('too many messages')
  await expect(viewerOf(page, flooding).frame).toHaveCount(0)

  await page.getByText('Throws', { exact: true }).click()
  const { viewer, content } = viewerOf(page, throwing)
  await expect(viewer.getByRole('alert')).toContainText('undefinedName is not defined')
  await clickInPage(content.getByRole('button', { name: 'Yes' }))
  expect((await broken.result('render')).json).toMatchObject({ summary: 'Yes, ship' })
})
