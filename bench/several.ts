// Real hosts that form one hive on a real broker, and simulated peers to make that hive large.

import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Kvm } from '@nats-io/kv'
import { connect } from '@nats-io/transport-node'
import { Broker } from '../demo/host/index.ts'
import type { TestHost } from '../e2e/support/host.ts'
import { eventually, type TestSession } from '../e2e/support/session.ts'
import type { Session } from '../lib/contract/sessions.ts'
import { namesOf } from '../plugin/agents/nats/broker.ts'
import type { Beat } from '../plugin/agents/nats/messages.ts'
import { BEAT_MS } from '../plugin/agents/nats/presence.ts'
import { sessionKeyOf } from '../plugin/agents/nats/session-lists.ts'
import type { Lab } from './lab.ts'

export async function startBroker(): Promise<Broker & AsyncDisposable> {
  const folder = await mkdtemp(join(tmpdir(), 'session-hive-broker-'))
  const broker = await new Broker(folder).start()
  return Object.assign(broker, {
    [Symbol.asyncDispose]: () => broker.stop().then(() => rm(folder, { recursive: true })),
  })
}

export const joined = (lab: Lab, url: string, host: string): Promise<TestHost> =>
  lab.hive({ config: { maxChainTokens: 1e9, nats: { url, host } } })

/** A session on `host` that `seenFrom` has heard of. */
export async function sessionOn(host: TestHost, title: string, seenFrom: TestHost): Promise<TestSession> {
  const session = await host.session(title)
  await eventually(async () => (await seenFrom.api.listSessions({ q: session.id })).items[0])
  return session
}

const NOTHING = { status: 200, headers: [], base64: Buffer.from('{"items":[],"nextCursor":null}').toString('base64') }

export type Crowd = AsyncDisposable & {
  grow(hosts: number, sessionsEach: number): Promise<void>
  change(count: number): Promise<unknown>
}

/** Peers that beat, list sessions like `model`, and answer every call with an empty list. They read nothing. */
export async function simulatedPeers(broker: Broker, model: Session): Promise<Crowd> {
  const nats = await connect({ servers: broker.url })
  const names = namesOf('default')
  const [hosts, sessions] = await Promise.all([new Kvm(nats).open(names.hosts), new Kvm(nats).open(names.sessions)])
  const peers: string[] = []
  const ids: [host: string, id: string][] = []
  let changed = 0
  const beat = (name: string): Promise<number> =>
    hosts.put(
      name,
      JSON.stringify({ ledgerId: name, lineId: name, url: null, now: Date.now(), leaving: false } satisfies Beat),
    )
  const put = ([host, id]: [string, string]): Promise<number> =>
    sessions.put(sessionKeyOf(host, id), JSON.stringify({ ...model, id, host, title: id, tokens: changed }))
  const beating = setInterval(() => Promise.allSettled(peers.map(beat)), BEAT_MS)
  return {
    async grow(count, sessionsEach) {
      while (peers.length < count) {
        const name = `peer-${peers.length}`
        const own = Array.from({ length: sessionsEach }, (_, at): [string, string] => [name, `${name}-session-${at}`])
        nats.subscribe(names.calls(name), {
          callback: (_, call) => void call.respond(JSON.stringify({ answer: NOTHING })),
        })
        peers.push(name)
        ids.push(...own)
        await Promise.all([beat(name), ...own.map(put)])
      }
    },
    change: count =>
      Promise.all(Array.from({ length: count }, () => put(ids[changed++ % ids.length] as [string, string]))),
    async [Symbol.asyncDispose]() {
      clearInterval(beating)
      await nats.close()
    },
  }
}
