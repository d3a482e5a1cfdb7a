// Several test hives in one process, joined by a real broker. Each has a cable of its own to it.

import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, afterEach, beforeAll, vi } from 'vitest'
import { Broker, Cable } from '../../../../demo/host/broker.ts'
import { TestHive } from '../../../core/testing/hive.ts'
import { createNetwork } from '../index.ts'
import { outboxOf } from '../tables.ts'

export const until = (check, timeout = 20_000) => vi.waitUntil(check, { timeout, interval: 5 })

export class JoinedHive extends TestHive {
  constructor(config, options) {
    // A refusal or a lost connection is reported too, and is no fault of the test's.
    const warnings = []
    const report = fault => (fault.code ? warnings.push(fault.message) : this.faults.push(fault))
    super(config, { ...options, createNetwork, realCrossings: true, warnings, report })
    this.agentKind.makesOnLookup = false
  }

  /** Makes a session whose title is its id. */
  add = id => this.session(id, { title: id })

  async stop() {
    await this.hosts.dispose()
  }

  /** It is cut off first, so that it says no goodbye. */
  async kill() {
    this.cable.cut()
    await until(() => !this.isConnected())
    await this.restart()
  }

  isConnected = () => this.hosts.list().broker.state === 'connected'
  sees = name => this.hosts.list().items.some(host => host.name === name && host.online)
  hasSentAll = () => outboxOf(this.ledger).countByPeer().size === 0
  stateOf = id => this.ledger.relays.get(id)?.status.state
  reaches = (id, state) => until(() => this.stateOf(id) === state)
}

/** Waits for the session's next mail, and has it read that. */
export const mailOf = session => until(() => session.next())

/** Starts a broker for the file. Each test that calls `hives` gets a hive of its own on it. */
export function withBroker(flags) {
  const folder = mkdtempSync(join(tmpdir(), 'session-hive-broker-'))
  const broker = new Broker(join(folder, 'store'), flags)
  const made = []
  let tests = 0
  beforeAll(() => broker.start())
  afterEach(async () => {
    tests++
    for (const hive of made.splice(0)) {
      await hive.dispose()
      hive.cable.close()
      if (hive.faults.length > 0) throw hive.faults[0]
    }
  })
  afterAll(async () => {
    await broker.stop()
    rmSync(folder, { recursive: true })
  })

  async function hive(host, config = {}, { login = '', ...options } = {}) {
    const cable = await Cable.to(broker)
    const nats = { url: cable.url.replace('//', `//${login}`), host, hive: `test-${tests}` }
    made.push(Object.assign(new JoinedHive({ allowCrossWorkspace: true, ...config, nats }, options), { cable }))
    return made.at(-1)
  }

  /** Hosts that see each other, each with one session that is named as its host is, in capitals. */
  async function hives(names, config, options) {
    const all = await Promise.all([...names].map(name => hive(name, config, options)))
    for (const each of all) each.worker = each.add(each.config.nats.host.toUpperCase())
    const knowsAll = each => [...names].every(name => each.sees(name) && each.sessions.get(name.toUpperCase()))
    await until(() => all.every(each => each.isConnected() && knowsAll(each)))
    return all
  }

  return { broker, hive, hives }
}
