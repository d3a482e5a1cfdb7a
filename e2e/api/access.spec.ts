import { once } from 'node:events'
import { readFile, rename, writeFile } from 'node:fs/promises'
import { get } from 'node:http'
import { join } from 'node:path'
import { runCommand } from '../cli/support.ts'
import { expect, test } from '../support/index.ts'
import { proxyTo } from './support.ts'

const TOKEN = 'correct-horse-battery-staple-42'

test('behind a proxy and a token, a person signs in and the dashboard is live under its policy', {
  tag: '@main',
}, async ({ bootHost, page }) => {
  const host = await bootHost({ config: { token: TOKEN }, args: ['--trusted-host', 'dsh.example.test'] })
  using proxy = await proxyTo(host)
  const violations = []
  await page.exposeFunction('violated', violation => violations.push(violation))
  await page.addInitScript(
    `addEventListener('securitypolicyviolation', e => violated(e.violatedDirective + ' ' + e.blockedURI))`,
  )

  await test.step('the sign-in page leads to the page that was asked for', async () => {
    await page.goto(`${proxy.url}/hive/inbox/`)
    await page.getByLabel('Access token').fill('a guess')
    await page.getByRole('button', { name: 'Sign in' }).click()
    await expect(page.getByRole('alert')).toContainText('That token is wrong')
    await page.getByLabel('Access token').fill(TOKEN)
    const stream = page.waitForResponse('**/api/v1/events')
    await page.keyboard.press('Enter')
    expect((await stream).status()).toBe(200)
    await expect(page).toHaveURL(/\/hive\/inbox\//)
  })

  await test.step('events pass through the proxy to the dashboard and to the command', async () => {
    ;(await host.session('Worker')).script('Seen through the proxy.')
    const sent = await runCommand(proxy, ['send', 'Worker', 'Report', '--wait'], { env: { SESSION_HIVE_TOKEN: TOKEN } })
    expect(sent).toMatchObject({ code: 0, stdout: 'Seen through the proxy.\n' })
    await host.api.sendRelays({ to: ['Worker'], text: 'Appear without a reload' })
    await expect(page.getByText('Appear without a reload').first()).toBeVisible()
  })

  await test.step('no page breaks the policy, and an injected script does', async () => {
    for (const path of ['', 'graph/', 'relays/', 'launch/', 'nowhere/']) {
      await page.goto(`${proxy.url}/hive/${path}`)
      await expect(page.getByRole('heading').first()).toBeVisible()
    }
    expect(violations).toEqual([])
    await page.evaluate(
      `document.body.append(Object.assign(document.createElement('script'), { text: 'injected = 1' }))`,
    )
    await expect.poll(() => violations).toEqual(['script-src-elem inline'])
  })

  await test.step("names are admitted as the host's own API admits them", async () => {
    const statusOf = async (path, name) => {
      const headers = { host: name, origin: `https://${name}`, authorization: `Bearer ${TOKEN}` }
      const [response] = await once(get(proxy.url, { path, headers }), 'response')
      return response.resume().statusCode
    }
    expect(await statusOf('/hive/api/v1/health', 'dsh.example.test')).toBe(200)
    expect(await statusOf('/api/session.list', 'dsh.example.test')).not.toBe(403)
    expect(await statusOf('/hive/api/v1/health', 'other.example.test')).toBe(403)
    expect(await statusOf('/api/session.list', 'other.example.test')).toBe(403)
  })

  await test.step('a wrong token gets one line, and no token is ever printed', async () => {
    const refused = await runCommand(host, ['watch', '--token', 'a-guess'])
    expect(refused).toMatchObject({ code: 1, stdout: '' })
    expect(refused.stderr).toMatch(/^session-hive: The token is wrong\. .*SESSION_HIVE_TOKEN.*\n$/)
    expect(host.log + refused.stderr).not.toMatch(/horse|guess/)
  })
})

test('a config that the running DSH refuses shows in the inbox and in doctor, until it is saved again', async ({
  bootHost,
  page,
}) => {
  const host = await bootHost()
  const file = join(host.home, 'profiles/web/cordis.patch.yml')
  const good = await readFile(file, 'utf8')
  // In one step, or DSH may read the file while it is empty.
  const save = text => writeFile(`${file}.new`, text).then(() => rename(`${file}.new`, file))
  // The plugin reloads, so a request may find it away.
  const causes = () =>
    host.api.listInbox({ kind: 'config' }).then(({ items }) => items.map(({ detail }) => detail.cause), String)

  await save('- id: session-hive\n  config:\n    token: hunter2\n')
  await expect.poll(causes).toEqual([expect.stringMatching(/^invalid config.*at least 24 characters.*token/)])
  const doctor = await runCommand(host, ['doctor'])
  expect(doctor).toMatchObject({ code: 1, stdout: expect.stringMatching(/fail +config .*at least 24 characters/) })
  await page.goto(`${host.url}/hive/inbox/`)
  await page.getByText('DSH refused the saved config').first().click()
  await expect(page.getByText(file, { exact: true })).toBeVisible()

  await save('- id: session-hive\n  config:\n    token: hunter2\n   stallMs: [\n')
  await expect.poll(causes).toEqual([expect.stringContaining('failed to parse')])
  expect(JSON.stringify(await causes()) + host.log).not.toContain('hunter2')

  await save(good)
  await expect.poll(causes).toEqual([])
  expect(await runCommand(host, ['doctor'])).toMatchObject({ code: 0 })
})
