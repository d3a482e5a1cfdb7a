// What a plan's diff does not show: a task's own check that a later task broke, and files that git ignores.

import { join } from 'node:path'
import { routes } from '../../lib/view/routes.ts'
import { runCommand } from '../cli/support.ts'
import { expect, test } from '../support/index.ts'
import { repository, shell } from '../worktrees/support.ts'

const PLAN = `
name: night
into: hive/night
pools:
  coders: { cwd: ., size: 1, worktree: true, check: 'true' }
tasks:
  - { id: paging, text: Add paging, check: 'grep -q paging api.txt || { echo The API has no paging; false; }' }
  - { id: rewrite, text: Rewrite the API, after: paging }
`

test('the command, the page and the review tell of a broken check and of ignored files', async ({ host, page }) => {
  const repo = repository(host.workspace('warned'), { '.gitignore': '*.pdf\n', 'plan.yaml': PLAN })
  host.model.otherwise(({ input }) => {
    if (!input) return 'Done.'
    return shell(input.includes('Rewrite the API') ? 'echo new > api.txt' : 'echo paging | tee api.txt > spec.pdf')
  })
  const cli = (...args: string[]) => runCommand(host, args)

  const ran = await cli('run', join(repo.folder, 'plan.yaml'), '--wait')
  const [report, diff] = [await cli('report', '--plan', 'night'), await cli('diff', '--plan', 'night')]
  repo.write({ 'plan.yaml': `${PLAN}  - { id: more, text: Rewrite the API again }\n` })
  const ranAgain = await cli('run', join(repo.folder, 'plan.yaml'), '--wait')
  for (const { stderr } of [ran, report, diff, ranAgain]) {
    expect(stderr).toContain('The check of paging no longer passes on hive/night.')
    expect(stderr).toContain('Git does not take spec.pdf from paging.')
  }
  expect(report.stdout).toMatch(/paging +landed, now fails/)
  expect((await cli('report', '--plan', 'night', '--markdown')).stdout).not.toContain('grep -q paging')
  expect((await cli('relays', 'night/paging')).stdout).toContain('The API has no paging\n')
  expect((await cli('ignored', 'night/paging', 'spec.pdf')).stdout).toBe('paging\n')

  const { reviewId } = (await host.api.getPlan('night')).branch
  for (const path of [routes.item(reviewId), routes.plan('night')]) {
    await page.goto(`${host.url}/hive${path}`)
    await expect(page.getByText('The check of task paging passed when it landed')).toBeVisible()
    await expect(page.getByText('The API has no paging', { exact: true })).toBeVisible()
    await expect(page.getByRole('link', { name: 'spec.pdf' })).toBeVisible()
  }

  await cli('drop', 'night/rewrite')
  await expect(page.getByText('The check of task paging passed when it landed')).toBeHidden()
  await expect.poll(async () => (await host.api.getPlan('night')).branch.busy).toBeNull()
  expect((await cli('report', '--plan', 'night')).stdout).toMatch(/paging +verified, landed/)
  expect(await cli('merge', '--plan', 'night')).toMatchObject({ code: 0 })
})
