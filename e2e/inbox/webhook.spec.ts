import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer as createProxy } from 'node:http'
import { createServer } from 'node:https'
import { connect } from 'node:net'
import { json } from 'node:stream/consumers'
import { runCommand } from '../cli/support.ts'
import { show, YES_OR_NO } from '../pages/helpers.ts'
import { test as base, expect } from '../support/index.ts'

/** A stand-in for a Feishu bot, and a proxy that notes each tunnel and leads to the bot alone. */
const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern
  bot: async ({}, use, testInfo) => {
    const [key, cert] = [testInfo.outputPath('key.pem'), testInfo.outputPath('cert.pem')]
    const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=bot -addext subjectAltName=DNS:localhost'
    execFileSync('openssl', [...request.split(' '), '-keyout', key, '-out', cert], { stdio: 'ignore' })
    const bot = { bodies: [], tunnels: [], answer: { code: 19002, msg: 'bad params' } }
    const server = createServer({ key: readFileSync(key), cert: readFileSync(cert) }, async (request, response) => {
      bot.bodies.push(await json(request))
      response.end(JSON.stringify(bot.answer))
    })
    const proxy = createProxy().on('connect', (request, client) => {
      bot.tunnels.push(request.url)
      const onward = connect(server.address().port, '127.0.0.1')
      client.write('HTTP/1.1 200 OK\r\n\r\n')
      for (const socket of [client, onward]) socket.on('error', () => socket.destroy())
      client.pipe(onward).pipe(client)
    })
    await Promise.all([server, proxy].map(each => once(each.listen(0, '127.0.0.1'), 'listening')))
    const via = `http://127.0.0.1:${proxy.address().port}`
    const env = { HTTPS_PROXY: via, https_proxy: via, NO_PROXY: '', no_proxy: '', NODE_EXTRA_CA_CERTS: cert }
    await use(Object.assign(bot, { env, host: `localhost:${server.address().port}` }))
    for (const each of [server, proxy]) each.close().closeAllConnections()
  },
})

test('a chat tool is reached through the proxy, and its refusal shows until a test arrives', async ({
  bootHost,
  bot,
  page,
}) => {
  const config = { webhookUrl: `https://${bot.host}/hook/private-key`, webhookFormat: 'Feishu' }
  const host = await bootHost({ config, env: bot.env })
  await page.goto(`${host.url}/hive/`)
  await show(host, await host.session('发布'), { title: 'Ship?', html: YES_OR_NO })

  const banner = page.getByRole('main').getByText('did not arrive')
  await expect(banner).toContainText('19002: bad params')
  expect(bot.bodies).toEqual([{ msg_type: 'text', content: { text: 'Session Hive\nPage · 发布: Ship?' } }])
  expect(bot.tunnels).toEqual([bot.host])
  const { stdout } = await runCommand(host, ['doctor'])
  expect(stdout).toMatch(/warn +webhook .*19002: bad params/)
  expect(stdout + host.log + JSON.stringify(await host.api.health())).not.toContain('private-key')

  bot.answer = { code: 0, msg: 'success' }
  await page.getByRole('button', { name: 'Settings' }).click()
  await page.getByRole('dialog').getByRole('button', { name: 'Send a test' }).click()
  await expect(page.getByRole('dialog')).toContainText('The last message arrived.')
  await expect(page.getByText('did not arrive')).toHaveCount(0)
  expect((await runCommand(host, ['doctor', '--test-webhook'])).stdout).toMatch(/ok +webhook .*took the last/)
  expect(bot.bodies.slice(1).map(body => body.content.text)).toEqual(Array(2).fill(expect.stringContaining('a test')))
})
