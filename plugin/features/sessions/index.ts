import { resolve } from 'node:path'
import type { Config } from '../../../lib/contract/config.ts'
import { HiveError } from '../../../lib/contract/errors.ts'
import type { Session } from '../../../lib/contract/sessions.ts'
import type { HostServices } from '../../agents/dsh/host.ts'
import type { AgentRegistry } from '../../core/agent-registry.ts'
import type { Clock } from '../../core/clock.ts'
import { idempotent } from '../../core/idempotency.ts'
import { isShutdown } from '../../core/public.ts'
import type { Ledger } from '../../ledger/ledger.ts'
import { worktreesOf } from '../worktrees/tables.ts'
import { crossingsBetween, workspaceCrossing } from './crossings.ts'
import { type Entry, isListed } from './entry.ts'
import { readTitles, takeList } from './fill.ts'
import { badCursor, pageOf } from './listing.ts'
import { ambiguous, describe, normalize, notFound, quoted } from './names.ts'
import { Roster } from './roster.ts'
import type { CreationStep, NewSession, Sessions } from './types.ts'

type Needs = {
  host: HostServices
  agents: AgentRegistry
  ledger: Ledger
  config: Config
  clock: Clock
  report(fault: unknown): void
}

/** Ids are opaque, but none has a space in it or is longer than this. */
const COULD_BE_ID = /^\S{1,200}$/

export function createSessions(needs: Needs): Sessions {
  const { host, agents, ledger, config, report } = needs
  const roster = new Roster(needs)
  const once = idempotent(ledger, 'session')
  const disposed = new AbortController()
  const stops = [agents.on(fact => roster.takeFact(fact)), ledger.onChange(changes => roster.takeChanges(changes))]

  const reportUnlessDisposed = (fault: unknown): [] => {
    if (!disposed.signal.aborted && !isShutdown(fault)) report(fault)
    return []
  }
  const started = Promise.withResolvers<void>()
  const listTaken = started.promise.then(() => takeList(agents, roster, disposed.signal)).catch(reportUnlessDisposed)
  const titlesRead = listTaken.then(ids => readTitles(agents, roster, ids, disposed.signal)).catch(reportUnlessDisposed)

  function assertTarget(entry: Entry): void {
    if (entry.subagent) {
      const message = `${describe(entry)} is a subagent, which only its parent can message. Send to its parent.`
      throw new HiveError('SUBAGENT', message)
    }
    if (entry.archived) {
      throw new HiveError('TARGET_UNAVAILABLE', `${describe(entry)} ${agents.kindOf(entry.id).archivedMessage}`)
    }
  }

  const present = (id: string): Entry | undefined => {
    const entry = roster.find(id)
    return entry?.gone ? undefined : entry
  }

  /** Asks the host too: the index may still be filling, or another process may have made the session. */
  async function lookUp(id: string): Promise<Entry | undefined> {
    const known = present(id)
    const facts = known || !COULD_BE_ID.test(id) ? null : await agents.participant(id)
    if (!facts) return known
    const entry = roster.learn(id, facts)
    roster.setHostStatus(entry, agents.status(id))
    return entry
  }

  async function byId(id: string): Promise<Entry> {
    const entry = await lookUp(id)
    if (!entry) throw new HiveError('NOT_FOUND', `No session has the id ${quoted(id)}. List the sessions to find it.`)
    return entry
  }

  /** A title names an archived session or a subagent only where no other session has it. */
  function byTitle(title: string, onHost?: string): Entry | undefined {
    const name = normalize(title)
    const isThere = (entry: Entry): boolean => !onHost || onHost === (entry.elsewhere?.host ?? config.nats?.host)
    const named = roster
      .all()
      .filter(entry => (entry.name === name || entry.id === title) && !entry.gone && isThere(entry))
    const listed = named.filter(isListed)
    if (listed.length > 1) throw ambiguous(title, listed)
    return listed[0] ?? named[0]
  }

  function byTitleAndHost(name: string): Entry | undefined {
    const [, title, onHost] = /^(.+)[@＠]([^@]+)$/s.exec(name) ?? []
    return title && onHost ? byTitle(title.trim(), normalize(onHost)) : undefined
  }

  async function byName(name: string): Promise<Entry> {
    if (!normalize(name)) throw new HiveError('INVALID_ARGUMENT', "The target is empty. Give a session's id or title.")
    // Whether a title is unique shows only once all sessions are known.
    await titlesRead
    const entry = present(name) ?? byTitle(name) ?? byTitleAndHost(name) ?? (await lookUp(name))
    if (!entry) throw notFound(name, [...roster.listed()])
    return entry
  }

  const steps: CreationStep[] = []

  async function create(request: NewSession, [step, ...later]: CreationStep[] = steps): Promise<Session> {
    if (step) return step.create(request, next => create(next, later))
    const { role, ...spec } = request
    const facts = await agents.createSession(spec)
    const entry = roster.learn(facts.id, facts)
    roster.setHostStatus(entry, agents.status(facts.id))
    roster.setRole(entry, role || null)
    return roster.view(entry)
  }

  const sessions: Sessions = {
    get(id) {
      const entry = present(id)
      return entry && roster.view(entry)
    },

    titleOf: id => roster.find(id)?.title ?? id,
    isArchived: id => roster.find(id)?.archived ?? false,
    cwdOf: id => present(id)?.cwd,
    roleOf: id => present(id)?.role ?? null,

    routeOf(id) {
      const { provider, model = null } = present(id) ?? {}
      if (provider !== null) return provider === undefined ? undefined : { provider, model }
      const usual = host.defaultRoute()
      return usual && { provider: usual.provider, model: model ?? usual.model }
    },

    list(query) {
      const { entries, nextCursor, total } = pageOf(roster.listed(), query)
      return { items: entries.map(entry => roster.view(entry)), nextCursor, total }
    },

    async resolve(given) {
      const name = given.trim()
      if (!present(name)) await listTaken
      const entry = present(name) ?? (await byName(name))
      assertTarget(entry)
      return { id: entry.id, cwd: entry.cwd, preset: entry.preset, host: entry.elsewhere?.host }
    },

    async create(spec, idempotencyKey, onMade) {
      const [id] = await once(idempotencyKey, spec, async remember => {
        const made = await create(spec)
        return ledger.transaction(() => {
          onMade?.(made.id)
          return remember([made.id])
        })
      })
      return roster.view(await byId(id as string))
    },

    use: step => void steps.push(step),

    async check(spec) {
      for (const step of steps) await step.check(spec)
      return agents.checkSession(spec)
    },

    models: () => host.models(),

    start: () => started.resolve(),
    upToDate: () => listTaken,

    async archive(id) {
      const entry = await byId(id)
      if (entry.subagent) assertTarget(entry)
      await agents.archiveSession(id)
      return roster.view(roster.learn(id, { archived: true }))
    },

    crossings: async (senderId, targetId) =>
      crossingsBetween(needs, await sessions.resolve(senderId), await sessions.resolve(targetId)),

    async crossingsInto(senderId, cwd) {
      const sender = await sessions.resolve(senderId)
      const [source, destination] = [worktreesOf(ledger).projectOf(sender.cwd), worktreesOf(ledger).projectOf(cwd)]
      return source === destination ? [] : [workspaceCrossing(needs, source, destination)]
    },

    async specFor(creatorId, { cwd: folder, ...spec }) {
      const creator = await sessions.resolve(creatorId)
      const cwd = resolve(creator.cwd, folder ?? '.')
      const [source, destination] = [worktreesOf(ledger).projectOf(creator.cwd), worktreesOf(ledger).projectOf(cwd)]
      if (source !== destination) workspaceCrossing(needs, source, destination)
      // A preset means nothing to another kind of agent.
      const inherited = spec.agent === undefined ? (creator.preset ?? undefined) : undefined
      return { ...spec, cwd, preset: spec.preset ?? inherited, permissionsOf: creator.id }
    },

    async update(id, { title, role }) {
      const entry = await byId(id)
      assertTarget(entry)
      if (title !== undefined) await agents.renameSession(id, title)
      if (role !== undefined) roster.setRole(entry, role || null)
      return roster.view(entry)
    },

    async transcript(id, { limit, cursor }) {
      if (cursor && !/^\d{1,15}$/.test(cursor)) throw badCursor()
      await byId(id)
      const { entries, hasMore } = await agents.transcript(id, { limit, ...(cursor && { beforeSeq: Number(cursor) }) })
      return { items: entries, nextCursor: hasMore ? String(entries[0]?.seq) : null }
    },

    async stop(id) {
      assertTarget(await byId(id))
      await agents.stop(id)
    },

    silenceOf: id => roster.find(id)?.silence ?? null,

    setSilence(id, silence) {
      const entry = roster.find(id)
      if (entry) roster.setSilence(entry, silence)
    },

    lastMessage: id => roster.saver.lastMessage(id),

    onChange: listener => roster.onChange(listener),

    onShow: show => void roster.shows.push(show),
    announce: id => roster.announce(id),

    dispose() {
      disposed.abort()
      for (const stop of stops) stop()
      roster.dispose()
    },
  }
  return sessions
}
