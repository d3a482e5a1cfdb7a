import { needsApproval } from '../inbox/support.ts'
import { ask, launch, numbered, relay } from '../relays/helpers.ts'
import { expect, fail, gate, test, together } from '../support/index.ts'
import { expectAccessible } from './support.ts'

test('a waiting session shows what finally blocks it, and an arrow opens its task and reply', { tag: '@main' }, async ({
  host,
  page,
}) => {
  const [lead, reviewer, tester, writer] = await host.sessions('Lead', 'Reviewer', 'Tester', 'Writer')
  const reviewing = gate()
  lead.script(together(ask(reviewer, 'Review it'), ask(writer, 'Draft the notes'), ask(writer, 'Draft the post')))
  reviewer.script(reviewing.hold(ask(tester, 'Test it')))
  tester.script(needsApproval())
  writer.script('The notes.', 'The **post** is drafted.')
  const { chainId } = await launch(host, lead, 'Ship it')
  await relay(host, writer, 'Draft the post', 'replied')

  await page.goto(`${host.url}/hive/graph/?chain=${chainId}`)
  const panel = page.getByRole('region', { name: 'Selection' })
  const cards = page.locator('[data-card]')
  const places = () => cards.evaluateAll(nodes => nodes.map(node => node.getAttribute('style')))
  await expect(cards).toHaveCount(4)
  const before = await places()

  reviewing.open()
  await expect(page.getByRole('button', { name: 'Reviewer to Tester: 1 relay, Needs you' })).toBeVisible()
  expect((await places()).slice(0, 4)).toEqual(before)

  await page.getByRole('button', { name: 'Lead to Writer: 2 relays, Replied' }).click()
  await expect(panel.getByRole('strong')).toHaveText('post')
  await page.keyboard.press('Escape')

  await page.getByRole('button', { name: /^Lead Waiting/ }).click()
  await expect(panel).toContainText('Lead waits for Reviewer, which waits for Tester. Tester needs you')
  await expect(page.locator('path[stroke-width="3"]')).toHaveCount(2)
  await expectAccessible(page)

  await page.getByRole('radio', { name: 'List' }).check()
  await expect(page.getByRole('button', { name: /^Writer .* 2 relays Replied/ })).toBeVisible()
  await expectAccessible(page)
  await panel.getByRole('link', { name: 'Answer' }).click()
  await expect(page).toHaveURL(/inbox\/\?item=/)
})

test('a wide fan-out folds, shows its failure, and unfolds', async ({ host, page }) => {
  const [lead, ...workers] = await host.sessions('Lead', ...numbered('Worker', 13))
  workers[4].script(fail(400, 'Out of ideas'))
  await lead.run(together(...workers.map(worker => ask(worker, 'Count'))))
  await lead.shown('Out of ideas')

  await page.goto(`${host.url}/hive/graph/?workspace=${encodeURIComponent(lead.cwd)}`)
  await expect(page.getByRole('button', { name: 'Lead to 13 sessions: 13 relays, Failed' })).toBeVisible()
  await page.getByRole('button', { name: 'Worker 5: Failed' }).click()
  const panel = page.getByRole('region', { name: 'Selection' })
  await panel.getByRole('button', { name: /Lead Count/ }).click()
  await expect(panel).toContainText('Out of ideas')
  await panel.getByRole('button', { name: 'Retry' }).click()
  await expect(page.getByRole('button', { name: 'Worker 5: Replied' })).toBeVisible()

  await page.getByRole('button', { name: 'Unfold 13 sessions' }).click()
  await expect(page.getByRole('button', { name: /^Worker 7 / })).toBeInViewport()
  await expect(page.locator('[data-card]')).toHaveCount(14)

  const first = page.getByRole('button', { name: /^Worker 1 / })
  const canvas = await page.getByRole('region', { name: 'Sessions, and the relays' }).boundingBox()
  await page.mouse.move(canvas.x + 10, canvas.y + 10)
  await page.mouse.wheel(0, 3000)
  await expect(first).not.toBeInViewport()
  await page.getByRole('button', { name: 'Show everything' }).click()
  await expect(first).toBeInViewport()
  await page.mouse.move(canvas.x + 10, canvas.y + 10)
  await page.mouse.down()
  await page.mouse.move(canvas.x + canvas.width, canvas.y + 10)
  await page.mouse.up()
  await expect(first).not.toBeInViewport()
  await page.keyboard.press('Tab')
  await first.focus()
  await expect(first).toBeInViewport()

  await page.getByRole('button', { name: 'Tidy up and fold' }).click()
  await expect(page.locator('[data-card]')).toHaveCount(2)
})

test('a link to what is gone says so and offers a way on', async ({ host, page }) => {
  await page.goto(`${host.url}/hive/graph/?workspace=/no/such/folder&view=pie`)
  await expect(page.getByRole('heading', { name: 'No relays in this workspace' })).toBeVisible()
  await expect(page.getByText('a view that does not exist')).toBeVisible()

  for (const link of ['graph/?chain=gone', 'chain/', 'chain/?id=..', 'chain/?id=%3Cb%3E']) {
    await page.goto(`${host.url}/hive/${link}`)
    await expect(page.getByRole('heading', { name: 'This chain does not exist' })).toBeVisible()
  }
  await page.getByRole('link', { name: 'See all chains' }).click()
  await expect(page.getByRole('radio', { name: 'Chains' })).toBeChecked()
})

test('the graph keeps its list where the code of its picture cannot be fetched', async ({ host, api, page }) => {
  await api.sendRelays({ to: [(await host.session('Worker')).id], text: 'Release it' })
  // Only the picture's code holds d3-zoom.
  await page.route('**/_next/**/*.js', async route => {
    const response = await route.fetch()
    await ((await response.text()).includes('__zoom') ? route.abort() : route.fulfill({ response }))
  })
  await page.goto(`${host.url}/hive/graph/`)
  await expect(page.getByText('This could not be loaded')).toBeVisible()
  await page.getByRole('radio', { name: 'List' }).click()
  await expect(page.getByRole('button', { name: /^Worker Release it/ }).first()).toBeVisible()
  await page.unrouteAll({ behavior: 'ignoreErrors' })
})
