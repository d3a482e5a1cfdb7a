// The brokers that the manual describes.

import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, onTestFinished, test, vi } from 'vitest'
import { Broker } from '../../../demo/host/broker.ts'
import { freePort } from '../../../demo/launch.ts'
import { JoinedHive, mailOf, until } from './testing/hives.ts'

vi.setConfig({ testTimeout: 90_000 })
const folder = mkdtempSync(join(tmpdir(), 'session-hive-brokers-'))
afterAll(() => rmSync(folder, { recursive: true }))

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

test('a cluster of three with TLS and a password goes on without one of its nodes', async () => {
  const [cert, key] = [join(folder, 'broker.pem'), join(folder, 'broker.key')]
  const request = 'req -x509 -nodes -days 1 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=localhost'.split(' ')
  const names = 'subjectAltName=IP:127.0.0.1,DNS:localhost'
  execFileSync('openssl', [...request, '-addext', names, '-out', cert, '-keyout', key], { stdio: 'ignore' })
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
})
