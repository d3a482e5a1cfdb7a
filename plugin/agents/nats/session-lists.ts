// Keeps this host's sessions in the broker's bucket, one key each, and reads the others' from there.

import { setImmediate as yieldToHost } from 'node:timers/promises'
import type { KvEntry } from '@nats-io/kv'
import { Session } from '../../../lib/contract/sessions.ts'
import { pause, systemClock } from '../../core/clock.ts'
import { guarded } from '../../core/guarded.ts'
import type { Line } from './broker.ts'
import type { Context } from './context.ts'
import { jsonOf } from './messages.ts'
import { onOurClock } from './presence.ts'

/** A busy session changes with every step, and every host hears of each change. */
const PAUSE_MS = 250
const SLICE = 100

const sessionKeyOf = (host: string, id: string): string => `${host}.${Buffer.from(id).toString('base64url')}`

function partsOf(key: string): { host: string; id: string } {
  const [host = '', id = ''] = key.split('.')
  return { host, id: Buffer.from(id, 'base64url').toString() }
}

/** Takes in a session that a host told of. Where two hosts have one id, the one that was known first keeps it. */
export function learnSession({ remote, sessions, presence }: Context, host: string, session: Session): void {
  const knownOn = remote.hostOf(session.id)
  const known = sessions.get(session.id)
  if (known && knownOn !== host && !(knownOn && known.archived)) return
  remote.learn(host, onOurClock(session, presence.peers.get(host)))
}

export async function shareSessions(context: Context, line: Line): Promise<void> {
  const { self, sessions, remote, report } = context
  const unsent = new Set<string>()
  let sending = false

  function put(id: string): Promise<unknown> {
    const session = sessions.get(id)
    const key = sessionKeyOf(self, id)
    return session && !session.archived ? line.sessions.put(key, JSON.stringify(session)) : line.sessions.delete(key)
  }

  async function send(): Promise<void> {
    await yieldToHost()
    while (unsent.size > 0 && !line.signal.aborted) {
      const ids = [...unsent].slice(0, SLICE)
      for (const id of ids) unsent.delete(id)
      await Promise.all(ids.map(put))
      if (ids.length < SLICE) await pause(systemClock, PAUSE_MS, line.signal)
    }
    sending = false
  }

  function note(id: string): void {
    if (remote.hostOf(id)) return
    unsent.add(id)
    if (sending) return
    sending = true
    send().catch(line.fail)
  }

  function take({ key, operation, value }: KvEntry): void {
    const { host, id } = partsOf(key)
    if (host === self) {
      // It was archived or deleted while this host was cut off.
      if (operation === 'PUT' && (sessions.get(id)?.archived ?? true)) note(id)
      return
    }
    const session = operation === 'PUT' ? Session.safeParse(jsonOf(value)).data : undefined
    if (session) learnSession(context, host, session)
    else if (operation !== 'PUT' && remote.hostOf(id) === host) remote.archive(id)
  }

  const entries = await line.watch(line.sessions)
  line.signal.throwIfAborted()
  line.follow(entries, guarded(report, take))
  const stop = sessions.onChange(event => {
    if (event.type !== 'transcript') note(event.type === 'session' ? event.session.id : event.sessionId)
  })
  line.signal.addEventListener('abort', stop)
  for (const { id } of sessions.list({ limit: Number.POSITIVE_INFINITY, includeCold: true }).items) note(id)
}

export async function removeSessionsOf(line: Line, host: string): Promise<void> {
  await line.manager.streams.purge(`KV_${line.names.sessions}`, { filter: `$KV.${line.names.sessions}.${host}.*` })
}
