import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { region } from '../dashboard/support.ts'
import { eventually, expect } from '../support/index.ts'
import { test } from './support.ts'

const NIGHT_MS = 150_000

test('the demo opens on a night whose mistakes are caught, and which leaves one passing branch', async ({
  start,
  page,
  folder,
}) => {
  test.slow()
  const demo = start()
  const { api } = await demo.ready()
  await page.goto(/http:\S+/.exec(demo.output)[0])
  await expect(page.getByRole('heading', { name: 'nightly', level: 1 })).toBeVisible()
  await expect(page.getByText('Scripted model').first()).toBeVisible()

  const { branch, tasks } = await eventually(
    () => api.getPlan('nightly').then(plan => plan.branch.reviewId && plan),
    () => `The night did not end:\n${demo.output}`,
    NIGHT_MS,
  )
  const relays = Object.fromEntries(
    await Promise.all(tasks.map(async task => [task.id, await api.getRelay(task.relayId)])),
  )
  const caught = (...ids) => ids.flatMap(id => relays[id].verificationDetail.rejections.map(({ summary }) => summary))
  expect(caught('midnight')).toEqual([expect.stringMatching(/^`node --test.*status 1/)])
  expect(caught('lookup')).toEqual([expect.stringContaining('test/stations.js')])
  expect(caught('unused')).toEqual([expect.stringContaining('no file has changed')])
  expect(caught('darwin', 'anchorage')).toEqual(['It conflicts with hive/nightly in stations.txt'])
  expect(caught('rename', 'range')).toEqual([expect.stringMatching(/^On hive\/nightly, `node --test/)])
  expect((await api.getSession(relays.readme.to)).agentName).toBe('scripted')
  expect(tasks.filter(task => task.landing.state !== 'landed')).toMatchObject([
    { id: 'unused', landing: { state: 'unchanged' } },
  ])
  const { items } = await api.listInbox({ limit: 100 })
  expect(items.filter(item => item.chainId === relays.readme.chainId).map(item => item.id)).toEqual([branch.reviewId])

  await page.getByRole('button', { name: 'Merge into main' }).click()
  await expect(region(page, 'Tasks').getByRole('listitem').first()).toContainText('Merged')
  const clone = join(folder, 'clone')
  execFileSync('git', ['clone', '--quiet', branch.checkout, clone])
  const run = (script: string) => execFileSync('sh', ['-ec', script], { cwd: clone, encoding: 'utf8' })
  expect(run('node --test --test-reporter=tap')).toContain('# pass 5')
  expect(run('sort stations.txt')).toBe('Anchorage\nBrest\nDarwin\nDover\nHalifax\nQingdao\n')
  expect(run('cat README.md')).toContain('- tidalRange(lines)')
})
