import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { loaded, region } from '../dashboard/support.ts'
import { ask, launch, relay } from '../relays/helpers.ts'
import { call, expect, gate, test, withUsage } from '../support/index.ts'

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

test('a stopped chain keeps the focus, leads to its retry, and is found by name and id', async ({
  host,
  api,
  page,
}) => {
  const worker = await host.session('Worker')
  const busy = gate()
  worker.script(busy.hold('Never said.'))
  const { id, chainId } = await launch(host, worker, 'Shear the alpacas')
  await busy.reached
  await page.goto(`${host.url}/hive/chain/?id=${chainId}&relay=${id}`)
  await page.getByRole('button', { name: 'Stop chain' }).press('Enter')
  await page.getByRole('dialog').getByRole('button', { name: 'Stop chain' }).press('Enter')
  await expect(page.getByText('It was cancelled.')).toBeVisible()
  await expect(page.getByText('Do not send it again')).toBeHidden()
  await expect(page.locator('main :focus')).toBeVisible()

  await page.getByRole('button', { name: 'Retry' }).click()
  await page.getByRole('link', { name: 'The next attempt' }).click()
  await expect(page).not.toHaveURL(new RegExp(chainId))
  await page.getByRole('link', { name: 'The attempt before' }).click()
  await expect(page.getByText('It was cancelled.')).toBeVisible()

  await page.goto(`${host.url}/hive/relays/?view=chains`)
  const search = page.getByRole('searchbox')
  await search.fill('ALPACAS shear')
  await search.press('ArrowDown')
  await page.keyboard.press('ArrowDown')
  await expect(page.locator(':focus')).toHaveAttribute('href', new RegExp(chainId))
  await search.fill(chainId)
  await search.press('Enter')
  await expect(page).toHaveURL(new RegExp(`chain/\\?id=${chainId}`))

  await page.goto(`${host.url}/hive/`)
  await loaded(page)
  await page.keyboard.press('ControlOrMeta+k')
  await page.getByRole('dialog').getByRole('combobox').fill(chainId)
  await page.getByRole('option', { name: 'Shear the alpacas' }).click()
  await expect(page).toHaveURL(new RegExp(chainId))
  expect((await api.getChain(chainId)).state).toBe('stopped')
})

test('J keeps its place in a busy history, and goes on past the rows that are loaded', async ({ host, api, page }) => {
  const worker = await host.session('Worker')
  worker.script(gate().hold('Never said.'))
  const send = (name: string, count: number) =>
    api.sendRelays({
      to: Array(count).fill(worker.id),
      texts: Array.from({ length: count }, (_, n) => `${name} ${n}.`),
    })
  const { items } = await send('Old', 3)
  await page.goto(`${host.url}/hive/relays/?session=${worker.id}`)
  await page.getByRole('searchbox').press('Enter')
  await expect(page).toHaveURL(new RegExp(items[2].id))

  await send('New', 55)
  await expect(page.getByRole('link', { name: 'New 54.' })).toBeAttached()
  await expect(page.getByRole('link', { name: 'Old 2.' })).toHaveAttribute('aria-current', 'true')
  await page.keyboard.press('j')
  await expect(page).toHaveURL(new RegExp(items[1].id))
  await page.reload()
  await expect(page.getByRole('button', { name: 'Show more' })).toBeAttached()
  await page.keyboard.press('j')
  await expect(page).toHaveURL(new RegExp(items[0].id))
})

test('a chain shows its cached input, and its export has the files and adds up', async ({ host, api, page }) => {
  const [lead, worker] = await host.sessions('Lead', 'Worker')
  await writeFile(join(host.workspace(), 'notes.txt'), 'Notes')
  worker.script(withUsage('Read.', { input: 300, output: 20, cached: 7000 }))
  const asks = call('send_to_session', { sessionId: worker.id, message: 'Read these', files: ['notes.txt'] })
  await lead.run(withUsage(asks, { input: 1000, output: 50, cached: 2000 }))
  const { chainId } = await relay(host, worker, 'Read these', 'replied')
  await lead.turnsEnded(2)

  const markdown = await api.exportChain(chainId, 'markdown')
  expect(markdown).toMatch(/### Files of the task\n\n- notes\.txt \(5 bytes/)
  for (const name of ['Turns', 'Tokens', 'Cached input, besides']) {
    const [whole, ...parts] = [...markdown.matchAll(new RegExp(`^- ${name}: (\\d+)$`, 'gm'))].map(([, n]) => Number(n))
    expect(parts, name).toHaveLength(2)
    expect(parts[0] + parts[1], name).toBe(whole)
  }
  await page.goto(`${host.url}/hive/chain/?id=${chainId}`)
  await expect(page.getByText('plus 9,000 of cached input')).toBeVisible()
})
