// Several hosts as one hive, over NATS JetStream. It is loaded only where `nats` is set.

import { HiveError } from '../../../lib/contract/errors.ts'
import type { HiveHost, HostList, NatsConfig } from '../../../lib/contract/hosts.ts'
import { clip } from '../../../lib/contract/text.ts'
import { type Clock, pause, systemClock } from '../../core/clock.ts'
import type { Ledger } from '../../ledger/ledger.ts'
import { createBroker, type Line } from './broker.ts'
import { answerCalls } from './calls.ts'
import type { Context } from './context.ts'
import { createEvents } from './events.ts'
import { featureOf, giveUpOnHost, watchBlockers } from './feature.ts'
import { receive, UNREADABLE_SHOWN_MS } from './incoming.ts'
import { createRemoteSessions } from './kind.ts'
import { createOneApi } from './one-api.ts'
import { createOutgoing } from './outgoing.ts'
import { progressOf } from './owner.ts'
import { Presence } from './presence.ts'
import { removeSessionsOf, shareSessions } from './session-lists.ts'
import { outboxOf, unreadableSince } from './tables.ts'
import type { Hosts, Network, OnEvent } from './types.ts'

const GOODBYE_MS = 500

type Needs = { ledger: Ledger; nats: NatsConfig; clock?: Clock; report(fault: unknown): void }

export function createNetwork({ ledger, nats, clock = systemClock, report }: Needs): Network {
  const self = nats.host
  const presence = new Presence({ ledger, self, now: () => clock.now(), report })
  const remote = createRemoteSessions(ledger, presence)
  return {
    kind: {
      ...remote.kind,
      remote: { progressOf: (snapshot, relay) => progressOf({ presence, remote }, snapshot, relay) },
    },
    join: (needs, onOwnEvent) => join({ ...needs, self, presence, remote, broker: createBroker(nats) }, onOwnEvent),
  }
}

function join(context: Context, onOwnEvent: OnEvent): Hosts {
  const { engine, ledger, config, broker, presence, remote, report } = context
  const outgoing = createOutgoing(context)
  const events = createEvents(context, onOwnEvent)
  const api = createOneApi(context, events.openItems)
  const stopWatching = watchBlockers(context, outgoing.enqueue)
  engine.use(featureOf(context, outgoing.enqueue))
  context.sessions.onShow(session => Object.assign(session, { host: context.self }))
  remote.retell()

  presence.on('changed', ({ name }) => {
    remote.retell(name)
    engine.news.emit('blockers-changed')
  })
  presence.on('forgotten', name => {
    engine.run(tx => giveUpOnHost(tx, name))
    outboxOf(ledger).removeAll(name)
    remote.archiveAllOn(name)
  })

  async function open(line: Line): Promise<void> {
    presence.url = config.publicUrl ? new URL(config.publicUrl).origin : context.host.address()
    const revision = await presence.checkName(line)
    answerCalls(context, line, api.answerPeer)
    await presence.join(line, revision)
    await shareSessions(context, line)
    events.open(line)
    outgoing.open(line)
    await receive(context, line)
  }
  broker.start(open, reason => report(new HiveError('HOST_UNREACHABLE', reason)))

  return {
    list: () => listHosts(context),
    forget: name => forget(context, name.trim().toLowerCase()),
    answer: api.answer,
    serveWith: api.serveWith,
    onEvent: events.onEvent,
    async dispose() {
      stopWatching()
      await Promise.race([presence.leave(), pause(systemClock, GOODBYE_MS, engine.signal)])
      await broker.stop()
    },
  }
}

function listHosts({ self, engine, ledger, sessions, broker, presence, remote }: Context): HostList {
  const now = engine.clock.now()
  const unsent = outboxOf(ledger).countByPeer()
  const others = [...presence.peers.values()].map(({ name, online, seenAt, url }): HiveHost => {
    return {
      name,
      online,
      self: false,
      lastSeenAt: seenAt,
      url,
      sessions: remote.countOn(name),
      unsent: unsent.get(name) ?? 0,
    }
  })
  const here =
    sessions.list({ limit: 1, includeCold: true }).total - others.reduce((sum, host) => sum + host.sessions, 0)
  const own = { name: self, online: true, self: true, lastSeenAt: now, url: presence.url, sessions: here, unsent: 0 }
  return {
    items: [own, ...others].sort((a, b) => a.name.localeCompare(b.name)),
    broker: broker.state(),
    unreadable: unreadableSince(ledger, now - UNREADABLE_SHOWN_MS),
  }
}

async function forget({ self, broker, presence }: Context, name: string): Promise<void> {
  if (name === self || presence.isOnline(name)) {
    throw new HiveError(
      'INVALID_ARGUMENT',
      `Host "${name}" is running. Stop it first, and remove it from another host.`,
    )
  }
  if (!presence.peers.has(name)) {
    throw new HiveError(
      'NOT_FOUND',
      `This hive has no host ${JSON.stringify(clip(name, 80))}. List the hosts to find it.`,
    )
  }
  const line = broker.line()
  if (!line)
    throw new HiveError('HOST_UNREACHABLE', 'This host has no connection to the broker. Try again when it has.')
  await removeSessionsOf(line, name)
  await line.manager.streams.purge(line.names.stream, { filter: line.names.mail(name) })
  await line.hosts.delete(name)
  presence.forget(name)
}
