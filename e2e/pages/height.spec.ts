import { ROOMY } from '../../components/surface/height.ts'
import { expect, test } from '../support/index.ts'
import { inInbox, show, viewerOf } from './helpers.ts'

/** Says how tall its frame is, each time that has not changed for 20 frames. */
const WITNESS = `<script>
  let still = 0
  addEventListener('resize', () => (still = 0))
  const watch = () => {
    document.body.dataset.settled = ++still > 20 ? innerHeight : ''
    requestAnimationFrame(watch)
  }
  requestAnimationFrame(watch)
</script>`

test('a page that fills its viewport settles at a usable height, and others fit their content', async ({
  host,
  page,
}) => {
  const session = await host.session('Designer')
  const pages: [string, number][] = [
    ['<body style="margin: 8px"><main style="height: 100vh">Hero</main>', ROOMY],
    ['<style>html, body, main { height: 100% }</style><main>App</main>', ROOMY],
    ['<style>html, body { height: 100%; padding: 0 }</style><main style="height: 900px">Long</main>', 900],
    ['<main style="height: 68px">Short</main>', 100],
  ]
  let pageId: string | undefined
  let item: Awaited<ReturnType<typeof show>>
  for (const [html] of pages) {
    item = await show(host, session, { title: 'Layout', html: html + WITNESS, pageId })
    pageId = item.detail.pageId
  }
  await page.goto(inInbox(host, item))
  const { viewer, content } = viewerOf(page, item)
  for (const [index, [, height]] of pages.entries()) {
    await viewer.getByLabel('Version').selectOption(`Version ${index + 1}`)
    await expect(content.getByRole('main')).toHaveText(['Hero', 'App', 'Long', 'Short'][index])
    await expect(content.locator('body')).toHaveAttribute('data-settled', String(height))
  }
})
