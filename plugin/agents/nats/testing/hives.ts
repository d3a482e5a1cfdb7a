// Real engines, ledgers and session indexes in one process, joined by a real broker. Each has the core's test
// transport in place of DSH, and a cable of its own to the broker.

import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, afterEach, beforeAll, vi } from 'vitest'
import { Broker, Cable } from '../../../../demo/host/broker.ts'
import { createEngine } from '../../../core/engine.ts'
import { createRelays } from '../../../core/index.ts'
import { TestHive } from '../../../core/testing/hive.ts'
import { joinTransports } from '../../../core/transports.ts'
import { createDependencies } from '../../../features/dependencies/index.ts'
import { createFiles } from '../../../features/files/index.ts'
import { createHistory } from '../../../features/history/index.ts'
import { createMoney } from '../../../features/money/index.ts'
import { withPools } from '../../../features/pools/directory.ts'
import { createPools } from '../../../features/pools/index.ts'
import { createTemporary } from '../../../features/pools/temporary.ts'
import { createSessions } from '../../../features/sessions/index.ts'
import { createNetwork } from '../index.ts'

export const until = (check, timeout = 20_000) => vi.waitUntil(check, { timeout, interval: 5 })

export class JoinedHive extends TestHive {
  start() {
    const { ledger, config, clock } = this
    this.warnings ??= []
    const report = fault => (fault.code ? this.warnings.push(fault.message) : this.faults.push(fault))
    const reach = { mode: 'workspace-write', preset: null }
    const host = {
      address: () => null,
      personTyped: () => true,
      hasWiderPermissions: async () => false,
      reachOf: async () => reach,
      isWiderThan: async () => false,
    }
    this.network = createNetwork({ ledger, nats: config.nats, clock, report })
    const transport = joinTransports(this.transport, [this.network])
    this.sessions = createSessions({ host, transport, ledger, config, report })
    const engine = createEngine({
      transport,
      directory: withPools(this.sessions, ledger),
      ledger,
      config,
      clock,
      report,
    })
    this.engine = engine
    this.history = createHistory({ ledger, snapshot: engine.snapshot, sessions: this.sessions, config, report })
    this.history.dispose()
    this.relays = createRelays(engine, this.history)
    const needs = { host, ledger, config, report, engine, sessions: this.sessions, history: this.history }
    createMoney(needs)
    this.files = createFiles(needs)
    createDependencies(needs)
    this.pools = createPools({ ...needs, temporary: createTemporary(needs) })
    this.hosts = this.network.join({ ...needs, files: this.files }, () => () => {})
    engine.start()
  }

  /** Makes a session whose title is its id. */
  add(id) {
    const session = this.session(id)
    const facts = { id, title: id, cwd: '/', preset: null, model: null, updatedAt: 0, tokens: 0 }
    this.transport.tell({ type: 'session-changed', sessionId: id, facts })
    return session
  }

  async stop() {
    await this.hosts.dispose()
    this.sessions.dispose()
  }

  /** It is cut off first, so that it says no goodbye. */
  async kill() {
    this.cable.cut()
    await until(() => !this.isConnected())
    await this.stop()
    await this.restart()
  }

  isConnected = () => this.hosts.list().broker.state === 'connected'
  sees = name => this.hosts.list().items.some(host => host.name === name && host.online)
  hasSentAll = () => this.ledger.outbox.countByPeer().size === 0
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
      await hive.stop()
      await hive.engine.dispose()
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
