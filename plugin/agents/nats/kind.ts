// The sessions of other hosts, as a kind of agent. Their own host's core runs their turns, so this one only describes them:
// what crosses is the relay (owner.ts and copies.ts), and never a letter or the facts of a turn.

import type { Session } from '../../../lib/contract/sessions.ts'
import type { RemoteKind } from '../../core/agent-kind.ts'
import type { Fact, Participant } from '../../core/agent-messages.ts'
import type { Ledger } from '../../ledger/ledger.ts'
import type { Presence } from './presence.ts'
import { type RemoteSessionRow, remoteSessionsOf } from './tables.ts'

export type RemoteSessions = {
  kind: Omit<RemoteKind, 'remote'>
  /** Undefined for a session of this host. */
  hostOf(id: string): string | undefined
  countOn(host: string): number
  learn(host: string, session: Session): void
  /** The session stays known, so that its relays still find their host. */
  archive(id: string): void
  archiveAllOn(host: string): void
  /** Tells listeners of a host's sessions again or, without one, of all. */
  retell(host?: string): void
}

const participantOf = ({
  id,
  title,
  cwd,
  preset,
  model,
  archived,
  lastActiveAt,
  tokens,
  contextPressure,
}: Session): Participant => ({
  id,
  title,
  cwd,
  preset,
  model,
  subagent: false,
  archived,
  updatedAt: lastActiveAt,
  tokens,
  contextPressure,
})

/** The rest changes with every step, and is not worth a write. */
const lastingPartOf = ({ host, title, cwd, role, archived }: Session): string =>
  JSON.stringify([host, title, cwd, role, archived])

export function createRemoteSessions(ledger: Ledger, presence: Presence): RemoteSessions {
  const rows = new Map(
    remoteSessionsOf(ledger)
      .all()
      .map(row => [row.id, row]),
  )
  const listeners = new Set<(fact: Fact) => void>()
  const on = (host: string): RemoteSessionRow[] =>
    [...rows.values()].filter(row => row.host === host && !row.session.archived)

  function shown({ host, session: told }: RemoteSessionRow): Session {
    // Another host is another project, even where its folder has the same path.
    const session = { ...told, project: `${host}:${told.project}` }
    const peer = presence.peers.get(host)
    return peer?.online
      ? session
      : { ...session, status: 'cold', statusSince: peer?.seenAt ?? session.statusSince, tool: null }
  }

  function tell(row: RemoteSessionRow): void {
    const facts = { ...participantOf(row.session), elsewhere: shown(row) }
    for (const listener of listeners) {
      listener({ type: 'session-changed', sessionId: row.id, facts })
      listener({ type: 'status', sessionId: row.id, status: kind.status(row.id) })
    }
  }

  function learn(host: string, given: Session): void {
    const row = { id: given.id, host, session: { ...given, host } }
    const known = rows.get(row.id)
    if (!known) remoteSessionsOf(ledger).add(row)
    else if (lastingPartOf(known.session) !== lastingPartOf(row.session)) remoteSessionsOf(ledger).update(known, row)
    rows.set(row.id, row)
    tell(row)
  }

  function archive(id: string): void {
    const row = rows.get(id)
    if (row && !row.session.archived) learn(row.host, { ...row.session, archived: true })
  }

  const kind: RemoteSessions['kind'] = {
    name: 'nats',
    capabilities: { reportsUsage: true, hasLocalFolder: false, repliesByText: true },
    shownAs: 'session',
    archivedMessage: 'is archived. Restore it on its host, or choose another session.',
    on(listener) {
      listeners.add(listener)
      return () => listeners.delete(listener)
    },
    owns: id => rows.has(id),
    participants: async () => [...rows.values()].map(row => participantOf(row.session)),
    async participant(id) {
      const row = rows.get(id)
      return row ? participantOf(row.session) : null
    },
    status(id) {
      const row = rows.get(id)
      const status = row ? shown(row).status : 'cold'
      return status === 'blocked' ? 'running' : status
    },
  }

  return {
    kind,
    hostOf: id => rows.get(id)?.host,
    countOn: host => on(host).length,
    learn,
    archive,
    archiveAllOn(host) {
      for (const { id } of on(host)) archive(id)
    },
    retell(host) {
      for (const row of host ? on(host) : rows.values()) tell(row)
    },
  }
}
