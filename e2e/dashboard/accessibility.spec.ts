import { call, expect, fail, gate, test } from '../support/index.ts'
import { asks, asksThePerson, loaded, openItemOf, seriousViolations } from './support.ts'

test('no page has a serious accessibility violation, in either theme', async ({ host, api, page }) => {
  test.slow()
  const [lead, asker, worker, broken, writer] = await host.sessions('Lead', 'Asker', 'Worker', 'Broken', 'Writer')
  const busy = gate()
  lead.script(call('list_sessions', {}), asks(asker, 'Pick a database'))
  asker.script(asksThePerson('Is SQLite enough?'))
  worker.script(busy.hold('Done.'))
  broken.script(fail(400, 'The model refused'))
  writer.script('## Notes\n\n- [x] One `change`\n- A [link](https://example.com)\n\n| a | b |\n|-|-|\n| 1 | 2 |')
  const [{ id, chainId }] = (await api.sendRelays({ to: [writer.id, lead.id, worker.id, broken.id], text: 'Ship it' }))
    .items
  const question = await openItemOf(host, asker, 'question')
  await Promise.all([busy.reached, broken.turnsEnded(), writer.turnsEnded()])

  async function check(name: string) {
    for (const colorScheme of ['light', 'dark'] as const) {
      await page.emulateMedia({ colorScheme })
      await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme)
      await page.waitForFunction(() => !document.getAnimations().some(animation => animation instanceof CSSTransition))
      expect.soft(await seriousViolations(page), `${name}, ${colorScheme}`).toEqual([])
    }
  }

  const paths = [
    '',
    `session/?id=${lead.id}`,
    `launch/?id=${chainId}`,
    `inbox/?item=${question.id}`,
    `graph/?chain=${chainId}`,
    `relays/?chain=${chainId}&id=${id}`,
    `chain/?id=${chainId}`,
    'launch/',
  ]
  for (const path of paths) {
    await page.goto(`${host.url}/hive/${path}`)
    await expect(page.getByRole('main')).toContainText('Asker')
    await loaded(page)
    await check(`/${path}`)
  }

  await page.keyboard.press('Control+k')
  await page.getByRole('dialog').waitFor()
  await check('the palette')
  await page.getByRole('option', { name: 'Settings' }).click()
  await page.getByRole('dialog', { name: 'Settings' }).waitFor()
  await check('the settings')
})
