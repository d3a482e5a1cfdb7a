import { asks } from '../dashboard/support.ts'
import { launch } from '../relays/helpers.ts'
import { expect, gate, test } from '../support/index.ts'

test.use({ viewport: { width: 390, height: 800 } })

test('on a phone the graph opens as a list, and its picture on the sessions, not on the person', async ({
  host,
  page,
}) => {
  const [lead, worker] = await host.sessions('Lead', 'Worker')
  const busy = gate()
  lead.script(asks(worker, 'Count the tests'))
  worker.script(busy.hold('There are 42.'))
  const { chainId } = await launch(host, lead, 'Get a count')
  await busy.reached

  await page.goto(`${host.url}/hive/graph/?chain=${chainId}`)
  await expect(page.getByRole('radio', { name: 'List' })).toBeChecked()
  await page.getByRole('radio', { name: 'Picture' }).check()
  for (const title of ['Lead', 'Worker'])
    await expect(page.getByTitle(title, { exact: true })).toBeInViewport({ ratio: 0.99 })
  busy.open()
})
