import { region } from '../dashboard/support.ts'
import { ask, launch, relay } from '../relays/helpers.ts'
import { expect, gate, test } from '../support/index.ts'

test('a word deep in a reply is found as it arrives, and shown as it was written', async ({ host, page }) => {
  const worker = await host.session('Worker')
  const busy = gate()
  worker.script(busy.hold(`${'Nothing here… \n\n'.repeat(900)}The [Total](https://example.com/ＱＵＯＫＫＡ) is Wrong.`))
  await launch(host, worker, 'Check the books')
  await page.goto(`${host.url}/hive/relays/?q=quokka`)
  await expect(page.getByText('Nothing matches')).toBeVisible()

  busy.open()
  const hit = page.getByRole('list', { name: 'Relays' }).getByRole('listitem')
  await expect(hit).toContainText('The [Total](https://example.com/ＱＵＯＫＫＡ) is Wrong.')
  await expect(hit.locator('mark')).toHaveText('ＱＵＯＫＫＡ')
  await hit.getByRole('link').click()
  await expect(region(page, 'Relay').locator('mark')).toHaveText('ＱＵＯＫＫＡ')
  await expect(region(page, 'Relay').locator('mark')).toBeInViewport()
})

test('a relay is found by its id, and chains by a session that only worked in them', async ({ host, page }) => {
  const [lead, worker] = await host.sessions('Lead', 'Worker')
  await lead.run(ask(worker, 'Count the ducks'))
  const { id } = await relay(host, worker, 'Count', 'replied')
  await page.goto(`${host.url}/hive/relays/?q=${id}`)
  await expect(page.getByRole('list', { name: 'Relays' }).getByRole('listitem')).toHaveText([/Count the ducks/])

  await page.goto(`${host.url}/hive/relays/?view=chains&session=${worker.id}`)
  const chains = page.getByRole('list', { name: 'Chains' }).getByRole('listitem')
  await expect(chains).toHaveText([/Count the ducks/])
  await launch(host, lead, 'For the lead alone')
  await launch(host, worker, 'Feed them')
  await expect(chains).toHaveText([/Feed them/, /Count the ducks/])
})

test('a side panel takes the focus, and hands it back', async ({ host, page }) => {
  const worker = await host.session('Worker')
  const { chainId } = await launch(host, worker, 'Count the geese')
  await relay(host, worker, 'Count', 'replied')
  const places = [
    [`relays/?chain=${chainId}`, page.getByRole('link', { name: 'Count the geese' })],
    [`graph/?chain=${chainId}`, page.getByRole('button', { name: /^Worker/ }).first()],
  ] as const

  for (const width of [1360, 390]) {
    await page.setViewportSize({ width, height: 800 })
    for (const [path, opener] of places) {
      await page.goto(`${host.url}/hive/${path}`)
      await opener.press('Enter')
      await expect(page.locator('section:focus-within').getByRole('button', { name: 'Close' })).toBeVisible()
      await page.keyboard.press('Shift+Tab')
      await page.keyboard.press('Escape')
      await expect(opener, `${path} at ${width}px`).toBeFocused()
    }
  }
})
