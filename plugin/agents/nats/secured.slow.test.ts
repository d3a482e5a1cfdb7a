// The brokers that the manual describes.

import { execFileSync } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, onTestFinished, test, vi } from 'vitest'
import { Broker } from '../../../demo/host/broker.ts'
import { freePort } from '../../../demo/launch.ts'
import { JoinedHive, mailOf, until } from './testing/hives.ts'
import { operatorMode } from './testing/operator.ts'

vi.setConfig({ testTimeout: 120_000 })
const folder = mkdtempSync(join(tmpdir(), 'session-hive-brokers-'))
afterAll(() => rmSync(folder, { recursive: true }))

const [cert, key] = [join(folder, 'broker.pem'), join(folder, 'broker.key')]
const request = 'req -x509 -nodes -days 1 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=localhost'.split(' ')
const names = 'subjectAltName=IP:127.0.0.1,DNS:localhost'
execFileSync('openssl', [...request, '-addext', names, '-out', cert, '-keyout', key], { stdio: 'ignore' })

async function brokerWith(name, settings) {
  const file = join(folder, `${name}.conf`)
  writeFileSync(file, settings)
  const broker = new Broker(join(folder, name), ['-c', file, ...(settings ? ['-js'] : [])])
  onTestFinished(() => broker.stop())
  return broker.start()
}

function hiveWith(nats) {
  const hive = new JoinedHive({ nats })
  onTestFinished(() => hive.stop())
  return hive
}

const refusalOf = hive => until(() => hive.hosts.list().broker.reason && hive.hosts.list().broker)

test('a broker without JetStream, and a credentials file that is missing, are named as the cause', async () => {
  const { url } = await brokerWith('plain', '')
  expect(await refusalOf(hiveWith({ url, host: 'a' }))).toMatchObject({ state: 'no-jetstream' })
  const refusal = await refusalOf(hiveWith({ url, host: 'a', credsFile: join(folder, 'none.creds') }))
  expect(refusal).toMatchObject({ state: 'unauthorized', reason: expect.stringContaining('none.creds') })
})

const accountWith = (settings, user = '') =>
  `accounts { A { ${settings}, users: [{ user: a, password: secret ${user} }] }, B { jetstream: on } }`

test.each([
  ['no-jetstream', "this host's account", accountWith('jetstream: off')],
  ['refused', 'maximum number of streams', accountWith('jetstream { max_streams: 1 }')],
  ['refused', 'maximum subscriptions', `max_subscriptions: 2\n${accountWith('jetstream: on')}`],
  [
    'unauthorized',
    'Permissions Violation',
    accountWith('jetstream: on', ', permissions { publish { deny: "$JS.>" } }'),
  ],
])('a broker that refuses is %s, with its reason: %s', async (state, words, settings) => {
  const { url } = await brokerWith(words.replaceAll(/\W/g, ''), settings)
  const refusal = await refusalOf(hiveWith({ url: url.replace('//', '//a:secret@'), host: 'a' }))
  expect(refusal).toMatchObject({ state, reason: expect.stringContaining(words) })
})

test('a broker that takes no more connections says so', async () => {
  const { url } = await brokerWith('full', 'max_connections: 1')
  await until(hiveWith({ url, host: 'a' }).isConnected)
  const refusal = await refusalOf(hiveWith({ url, host: 'b' }))
  expect(refusal.reason).toContain('maximum connections')
})

test('a file that the broker has no room for is reported, and other mail passes it', async () => {
  const { url } = await brokerWith('small', accountWith('jetstream { max_file: 1M }'))
  const [a, b] = ['a', 'b'].map(host => hiveWith({ url: url.replace('//', '//a:secret@'), host }))
  const [, other] = [b.add('B'), b.add('Other')]
  await until(() => a.sessions.get('B') && a.sessions.get('Other'))
  const file = await a.files.store('large.bin', new Uint8Array(2_000_000))
  const id = await a.launch('B', 'Read it', { files: [file.id] })
  await until(() => a.warnings.some(warning => warning.includes('limits exceeded') && warning.includes(id)))
  await a.launch('Other', 'Small')
  expect(await mailOf(other)).toContain('Small')
})

test('a broker with TLS takes the credentials file of its account, and refuses any other', async () => {
  const { settings, creds, strangersCreds } = operatorMode()
  const { port } = await brokerWith('operator', `tls { cert_file: "${cert}", key_file: "${key}" }\n${settings}`)
  const hiveAs = (host, text) => {
    const credsFile = join(folder, `${host}.creds`)
    writeFileSync(credsFile, text)
    return hiveWith({ url: `tls://127.0.0.1:${port}`, host, caFile: cert, credsFile })
  }
  expect(await refusalOf(hiveAs('stranger', strangersCreds))).toMatchObject({ state: 'unauthorized' })
  expect((await refusalOf(hiveAs('garbled', 'No credentials'))).reason).toContain('nats.credsFile cannot be read')

  const [a, b] = [hiveAs('a', creds), hiveAs('b', creds.replaceAll('\n', '\r\n'))]
  const worker = b.add('B')
  await until(() => a.sessions.get('B'))
  const file = await a.files.store('large.bin', new Uint8Array(2_000_000))
  const id = await a.launch('B', 'Task', { files: [file.id] })
  expect(await mailOf(worker)).toContain('large.bin')
  await worker.say('Done')
  await a.reaches(id, 'replied')
})

test('a cluster of three with TLS and a password goes on without one of its nodes', async () => {
  const ports = await Promise.all([0, 0, 0].map(freePort))
  const settingsOf = port => `
    server_name: n${port}
    tls { cert_file: "${cert}", key_file: "${key}" }
    authorization { user: hive, password: "a long random text" }
    cluster {
      name: hive
      listen: 127.0.0.1:${port}
      authorization { user: route, password: "another-text" }
      tls { cert_file: "${cert}", key_file: "${key}", ca_file: "${cert}" }
      routes: [${ports.map(each => `"nats://route:another-text@127.0.0.1:${each}"`)}]
    }`
  const nodes = await Promise.all(ports.map(port => brokerWith(`node-${port}`, settingsOf(port))))
  const url = nodes.map(({ port }) => `tls://hive:a%20long%20random%20text@127.0.0.1:${port}`).join(',')
  expect((await refusalOf(hiveWith({ url, host: 'distrustful' }))).reason).toMatch(/certificate.*nats\.caFile/)

  const [a, b] = ['a', 'b'].map(host => hiveWith({ url, host, caFile: cert, replicas: 3 }))
  const worker = b.add('B')
  await until(() => a.sessions.get('B'), 60_000)
  const id = await a.launch('B', 'Task')
  await mailOf(worker)
  await nodes[0].stop()
  await worker.say('Done')
  await until(() => a.stateOf(id) === 'replied', 60_000)

  // Each download needs a consumer of its own, which the cluster may place on the node that is down.
  await until(() => a.sees('b') && b.sees('a'), 60_000)
  for (const name of ['one.bin', 'two.bin', 'three.bin']) {
    const file = await a.files.store(name, randomBytes(200_000))
    await a.launch('B', 'Read it', { files: [file.id] })
    expect(await until(() => worker.next(), 60_000)).toContain(name)
    await worker.say('Done')
  }
})
