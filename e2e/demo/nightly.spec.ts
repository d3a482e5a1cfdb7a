import { expect } from '../support/index.ts'
import { test } from './support.ts'

test('the demo shows a plan running on a pool, with a cost', async ({ start, page }) => {
  const { url, api } = await start().ready()
  await page.goto(`${url}plans/`)
  await page.getByRole('link', { name: 'nightly', exact: true }).click()
  await expect(page.getByRole('listitem').filter({ hasText: /Working.*checkers-/ })).toHaveCount(3)
  await expect(page.getByText(/^\$0\.0\d*[1-9]\d* of \$0\.50$/)).toBeVisible()
  const summary = page.getByText('5 of 6 gauges need no visit. Dover is 43 cm off its forecast.')
  await expect(summary).toBeVisible({ timeout: 60_000 })
  expect((await api.getPool('checkers')).size).toBe(3)
})

test('the demo has a pool whose worker is a started agent', async ({ start, page }) => {
  const { url } = await start().ready()
  await page.goto(`${url}relays/?q=fields+of+a+tide`)
  const row = page.getByRole('listitem').filter({ hasText: 'The web app reads tide.height and tide.time' })
  await expect(row).toContainText('scripted')
})
