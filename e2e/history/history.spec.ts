import { expectAccessible } from '../graph/support.ts'
import { ask, launch, numbered, onlyHold, relay } from '../relays/helpers.ts'
import { expect, test, withUsage } from '../support/index.ts'

test('search takes any text as text, and the list pages and stays current', { tag: '@main' }, async ({
  host,
  api,
  page,
}) => {
  const [worker, idle] = await host.sessions('Worker', 'Idle')
  worker.script(`${'Nothing here. '.repeat(40)}发票有误 "100%" OR (a*`)
  await launch(host, worker, 'Check the books')
  await relay(host, worker, 'Check the books', 'replied')
  // Its turn never ends, so the chores stay queued and cost no model calls.
  worker.script(() => new Promise(() => {}))
  const chores = numbered('Chore', 55)
  await api.sendRelays({ to: chores.map(() => worker.id), texts: chores })

  await page.goto(`${host.url}/hive/relays/?session=${worker.id}&state=finished`)
  const rows = page.getByRole('list', { name: 'Relays' }).getByRole('listitem')
  await expect(page.getByText('so it is ignored: state=finished')).toBeVisible()
  await expect(rows).toHaveCount(50)
  await page.getByRole('button', { name: 'Show more' }).click()
  await expect(rows).toHaveCount(56)

  const search = page.getByRole('searchbox', { name: 'Search tasks and replies' })
  for (const text of ['票', '发票', '"100%"', '(A*']) {
    await search.fill(text)
    await expect(rows.locator('mark')).toHaveText(text, { ignoreCase: true })
  }
  await rows.getByRole('link').click()
  await expect(page.getByRole('region', { name: 'Relay' })).toContainText('发票有误')
  await expect(search).toHaveValue('(A*')
  await expectAccessible(page)

  await search.fill('newcomer')
  await page.getByRole('button', { name: 'Clear filters' }).click()
  await page.getByRole('combobox', { name: 'State' }).selectOption('Replied')
  await expect(rows.first()).toContainText('Check the books')
  await launch(host, idle, 'A newcomer')
  await expect(rows.first()).toContainText('A newcomer')
  await api.stopChain((await relay(host, worker, 'Chore 55', 'queued')).chainId)
})

test('hostile text stays text and the layout holds, on a phone too', async ({ host, page }) => {
  const worker = await host.session('<img src=x onerror=alert(1)> 🐝')
  worker.script(`![leak](http://127.0.0.1:9/leak.png) <b>bold</b> ${'w'.repeat(10_000)}`)
  const { id, chainId } = await launch(host, worker, 't'.repeat(10_000))
  await relay(host, worker, 't', 'replied')
  const foreign = []
  page.on('request', request => request.url().startsWith(`${host.url}/hive/`) || foreign.push(request.url()))
  await page.setViewportSize({ width: 375, height: 740 })

  const links = [
    `relays/?id=${id}`,
    `chain/?id=${chainId}&relay=${id}`,
    `graph/?chain=${chainId}&from=user&to=${worker.id}`,
  ]
  for (const link of links) {
    await page.goto(`${host.url}/hive/${link}`)
    await expect(page.locator('.markdown').last()).toContainText(/\[Image: leak.*<b>bold<\/b>/)
    await expect(page.getByRole('link', { name: worker.title })).toBeVisible()
    const rightEdges = await page
      .locator('.markdown')
      .evaluateAll(all => all.map(one => one.getBoundingClientRect().left + one.scrollWidth))
    expect(Math.max(...rightEdges)).toBeLessThanOrEqual(375)
  }
  expect(foreign).toEqual([])

  await page.goto(`${host.url}/hive/relays/?id=gone`)
  await expect(page.getByRole('heading', { name: 'This relay does not exist' })).toBeVisible()
})

test('chains sort by cost, and what was always allowed can be revoked', async ({ host, api, page }) => {
  const lead = await host.session('Lead')
  const far = await host.session('Far', { cwd: host.workspace('elsewhere') })
  far.script(withUsage('Done.', { input: 4_000_000, output: 0 }))
  await lead.run(ask(far, 'A costly errand'))
  await api.answerItem((await onlyHold(host, lead)).id, { decision: 'always' })
  await relay(host, far, 'A costly errand', 'replied')
  await launch(host, lead, 'A cheap errand')

  await page.goto(`${host.url}/hive/relays/?view=chains`)
  const first = page.getByRole('list', { name: 'Chains' }).getByRole('listitem').first()
  await expect(first).toContainText('A cheap errand')
  await page.getByRole('radio', { name: 'Costliest' }).check()
  await expect(first).toContainText('A costly errand')

  await page.getByRole('radio', { name: 'Always allowed' }).check()
  const grant = page.getByRole('listitem').filter({ hasText: far.cwd })
  await grant.getByRole('button', { name: 'Revoke' }).click()
  await expect(grant).toHaveCount(0)
  expect((await api.listGrants()).items.filter(({ to }) => to === far.cwd)).toEqual([])
})
