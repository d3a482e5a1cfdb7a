// Keeps one connection to the broker. After any fault it starts over and sets everything up again, so a broker that
// was down, was killed or lost its store needs no case of its own.

import { randomUUID } from 'node:crypto'
import { setMaxListeners } from 'node:events'
import { readFile } from 'node:fs/promises'
import { JetStreamApiError, type JetStreamClient, type JetStreamManager, jetstreamManager } from '@nats-io/jetstream'
import { type KV, Kvm, type KvWatchEntry } from '@nats-io/kv'
import { Objm } from '@nats-io/obj'
import { type Authenticator, connect, credsAuthenticator, type NatsConnection, nanos } from '@nats-io/transport-node'
import { messageOf } from '../../../lib/contract/errors.ts'
import { type BrokerState, brokerUrlsOf, type NatsConfig } from '../../../lib/contract/hosts.ts'
import { pause, systemClock } from '../../core/clock.ts'
import { type Payloads, payloadsOf } from './payloads.ts'
import { createOnLiveNode } from './placement.ts'
import { Refusal, refuseWithoutJetStream, stateAfter } from './refusals.ts'

const FIRST_RETRY_MS = 200
const LAST_RETRY_MS = 2000
const TIMEOUT_MS = 5000
/** The outbox sends again what the broker has dropped by then. */
const KEPT_MS = 7 * 24 * 60 * 60 * 1000

export const namesOf = (hive: string) =>
  ({
    stream: `hive-${hive}-mail`,
    hosts: `hive-${hive}-hosts`,
    sessions: `hive-${hive}-sessions`,
    large: `hive-${hive}-large`,
    mail: (to: string) => `hive.${hive}.mail.${to}`,
    receipts: (to: string) => `hive.${hive}.receipts.${to}`,
    calls: (to: string) => `hive.${hive}.calls.${to}`,
    events: (kind: string, from: string) => `hive.${hive}.events.${kind}.${from}`,
  }) as const

/** One connection, for as long as it lasts. */
export type Line = Payloads & {
  id: string
  names: ReturnType<typeof namesOf>
  nats: NatsConnection
  manager: JetStreamManager
  streams: JetStreamClient
  hosts: KV
  sessions: KV
  /** Aborts as it ends. */
  signal: AbortSignal
  /** Ends it, so that a new one is made. */
  fail(fault: unknown): void
  watch(bucket: KV): Promise<AsyncIterable<KvWatchEntry>>
  /** Hands each item to `take`, until the line ends. */
  follow<Item>(items: AsyncIterable<Item>, take: (item: Item) => unknown): void
}

async function authenticatorOf(credsFile: string): Promise<Authenticator> {
  try {
    // The library takes only LF, and wants one after the last line.
    const text = `${await readFile(credsFile, 'utf8')}\n`.replaceAll('\r', '')
    const authenticator = credsAuthenticator(Buffer.from(text))
    // It parses the file only when it is called.
    authenticator()
    return authenticator
  } catch (fault) {
    const fix = "Give the absolute path of a file with a user's JWT and seed."
    throw new Refusal('unauthorized', `nats.credsFile cannot be read (${messageOf(fault)}). ${fix}`)
  }
}

async function dial({ url, host, credsFile, caFile, certFile, keyFile }: NatsConfig): Promise<NatsConnection> {
  const urls = brokerUrlsOf(url) as URL[]
  const [user, pass] = loginOf(urls)
  return connect({
    name: `session-hive ${host}`,
    servers: urls.map(each => each.host),
    ...(pass ? { user, pass } : user ? { token: user } : {}),
    ...(credsFile && { authenticator: await authenticatorOf(credsFile) }),
    ...((caFile || certFile || urls.some(each => each.protocol === 'tls:')) && { tls: { caFile, certFile, keyFile } }),
    reconnect: false,
    timeout: TIMEOUT_MS,
  })
}

/** A user and a password or, with a user alone, a token. */
function loginOf(urls: URL[]): string[] {
  const { username = '', password = '' } = urls.find(each => each.username) ?? {}
  return [username, password].map(
    part => new URLSearchParams(`_=${part.replace(/[+&]/g, encodeURIComponent)}`).get('_') ?? '',
  )
}

async function setUp(nats: NatsConnection, { hive, replicas }: NatsConfig, ended: AbortController): Promise<Line> {
  if (!nats.info?.jetstream) throw new Refusal('no-jetstream', 'The broker runs without JetStream. Start it with -js.')
  const names = namesOf(hive)
  const manager = await jetstreamManager(nats, { timeout: TIMEOUT_MS }).catch(refuseWithoutJetStream)
  const streams = manager.jetstream()
  const buckets = new Kvm(streams)
  const mail = { name: names.stream, subjects: [names.mail('*')], max_age: nanos(KEPT_MS), num_replicas: replicas }
  await manager.streams.info(mail.name).catch(fault => {
    if (!(fault instanceof JetStreamApiError)) throw fault
    return manager.streams.add({ ...mail, retention: 'workqueue' })
  })
  const fail = (fault: unknown): void => ended.abort(fault)
  return {
    ...payloadsOf(nats, manager, await new Objm(streams).create(names.large, { ttl: nanos(KEPT_MS), replicas })),
    id: randomUUID(),
    names,
    nats,
    manager,
    streams,
    hosts: await buckets.create(names.hosts, { replicas }),
    sessions: await buckets.create(names.sessions, { replicas }),
    signal: ended.signal,
    fail,
    watch: bucket =>
      createOnLiveNode(
        nats,
        () => bucket.watch(),
        spare => spare.stop(),
      ),
    follow(items, take) {
      const each = async (): Promise<never> => {
        for await (const item of items) if (!ended.signal.aborted) await take(item)
        throw new Error('The broker ended a subscription')
      }
      each().catch(fail)
    },
  }
}

/** The broker tells of a limit or a permission apart from the request that met it, which would only time out. */
async function endAtError(nats: NatsConnection, ended: AbortController): Promise<void> {
  for await (const status of nats.status()) if (status.type === 'error') ended.abort(status.error)
}

export type Broker = {
  state(): BrokerState
  /** Undefined while there is no connection. */
  line(): Line | undefined
  /** `open` sets up each new line. `warn` hears each new reason for having none. */
  start(open: (line: Line) => Promise<void>, warn: (reason: string) => void): void
  stop(): Promise<void>
}

export function createBroker(config: NatsConfig): Broker {
  const urls = brokerUrlsOf(config.url) as URL[]
  const address = urls.map(url => `${url.protocol}//${url.host}`).join(',')
  const secret = loginOf(urls).findLast(Boolean)
  const stopped = new AbortController()
  let state: BrokerState = { state: 'connecting', address }
  let current: Line | undefined
  let running: Promise<void> | undefined

  /** Rejects with what ended the connection. */
  async function live(open: (line: Line) => Promise<void>): Promise<never> {
    const ended = new AbortController()
    setMaxListeners(0, ended.signal)
    const over = new Promise<never>((_, reject) =>
      ended.signal.addEventListener('abort', () => reject(ended.signal.reason)),
    )
    over.catch(() => {}) // It is awaited below, unless dialling fails first.
    stopped.signal.addEventListener('abort', () => ended.abort(), { signal: ended.signal })
    const dialling = dial(config)
    try {
      const nats = await Promise.race([dialling, over])
      void nats.closed().then(fault => ended.abort(fault ?? new Error('the connection closed')))
      void endAtError(nats, ended)
      const line = await Promise.race([setUp(nats, config, ended), over])
      await Promise.race([open(line), over])
      current = line
      state = { state: 'connected', address }
      return await over
    } finally {
      current = undefined
      ended.abort()
      // A failure to dial is the one that this function throws.
      dialling.then(nats => nats.close()).catch(() => {})
    }
  }

  async function keepUp(open: (line: Line) => Promise<void>, warn: (reason: string) => void): Promise<void> {
    for (let ms = FIRST_RETRY_MS; !stopped.signal.aborted; ms = Math.min(ms * 2, LAST_RETRY_MS)) {
      const next = await live(open).catch(fault => stateAfter(fault, address, secret))
      if (stopped.signal.aborted) return
      if (state.state === 'connected') ms = FIRST_RETRY_MS
      if (next.state !== state.state) warn(next.reason as string)
      state = next
      // Trying on would take the name from its owner the moment that the broker loses its store.
      if (state.state === 'name-taken') return
      await pause(systemClock, ms, stopped.signal)
    }
  }

  return {
    state: () => state,
    line: () => current,
    start(open, warn) {
      running = keepUp(open, warn)
    },
    async stop() {
      stopped.abort()
      await running
    },
  }
}
