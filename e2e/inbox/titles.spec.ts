import { launch } from '../relays/helpers.ts'
import { expect, test } from '../support/index.ts'

test('a result is headed by its task, with no mark of a cut where nothing was cut', async ({ host, page }) => {
  const worker = await host.session('Worker')
  const task = 'Audit module 1 for rounding errors in the monthly totals.'
  await launch(host, worker, task)

  await page.goto(`${host.url}/hive/inbox/?kind=result&session=${worker.id}`)
  await expect(page.getByRole('heading', { name: task })).toHaveText(task)
})
