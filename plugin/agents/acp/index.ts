// Coding agents that the hive starts itself, over the Agent Client Protocol. A program runs only during a turn.

import { EventEmitter } from 'node:events'
import { readdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { AgentProgram } from '../../../lib/contract/agents.ts'
import { HiveError } from '../../../lib/contract/errors.ts'
import { BUILT_IN_AGENTS, isStartedAgentId, type ToolName } from '../../../lib/contract/vocabulary.ts'
import type { AgentEvent, LocalKind, SessionSpec } from '../../core/agent-kind.ts'
import type { Participant } from '../../core/agent-messages.ts'
import { isWider, type Permissions } from '../../core/permissions.ts'
import type { FeatureNeeds } from '../../features/needs.ts'
import { newId } from '../../ledger/ids.ts'
import { SHARED_TOOLS } from '../mcp/kind.ts'
import type { Checks } from './checks.ts'
import type { HiveTools } from './hive-tools.ts'
import { SessionLog } from './log.ts'
import { Mailbox } from './mailbox.ts'
import { type StartedRow, StartedTable } from './tables.ts'
import type { Turn, TurnNeeds } from './turn.ts'
import { NO_TOKENS } from './usage.ts'

export type StartedAgents = {
  toolNames: ReadonlySet<ToolName>
  /** With `start`, each that is installed is started, to see whether it is logged in. */
  programs(start: boolean): Promise<AgentProgram[]>
  names: readonly string[]
  routeOf: Checks['routeOf']
  /** The tools of the running turn that has this token. */
  toolsFor(token: string | undefined): HiveTools | undefined
}

/** `working` is set from the first unread letter until its last process has ended. */
type Session = { log: SessionLog; mailbox: Mailbox; turn?: Turn; working?: Promise<void> }

const permissionsOf = (readOnly: boolean): Permissions => ({
  mode: readOnly ? 'read-only' : 'workspace-write',
  preset: null,
})

const participantOf = ({
  id,
  title,
  cwd,
  model,
  askedModel,
  provider,
  archived,
  updatedAt,
}: StartedRow): Participant => ({
  id,
  title,
  cwd,
  preset: null,
  model: model ?? askedModel,
  provider,
  subagent: false,
  archived,
  updatedAt,
  tokens: 0,
  contextPressure: null,
})

export function createStartedAgents(needs: FeatureNeeds): StartedAgents {
  const { agents, config, engine, host, ledger, processes, report } = needs
  const table = ledger.table(StartedTable)
  const events = new EventEmitter<{ event: [AgentEvent] }>().setMaxListeners(0)
  const sessions = new Map<string, Session>()
  const names = [...new Set([...BUILT_IN_AGENTS, ...Object.keys(config.agents)])]
  const stateRoot = join(ledger.place?.folder ?? '', 'agents')
  const toolNames = new Set<ToolName>(SHARED_TOOLS.filter(name => name === 'reply' || config.tools.includes(name)))
  const turnNeeds: TurnNeeds = { config, host, processes, stateRoot, report, askGate: async () => 'run' }
  let tidied: Promise<void> = Promise.resolve()
  let loading: Promise<Checks> | undefined

  const tell = (event: AgentEvent): void => void (engine.signal.aborted || events.emit('event', event))

  /** This and the turn are imported on first use, so that a hive that starts no agent never loads them. */
  function checks(): Promise<Checks> {
    loading ??= tidied.then(() => import('./checks.ts')).then(({ createChecks }) => createChecks(turnNeeds))
    return loading
  }

  function find(id: string): Session | undefined {
    const row = sessions.has(id) ? undefined : table.get(id)
    if (row) sessions.set(id, { log: new SessionLog(ledger, row, tell), mailbox: new Mailbox() })
    return sessions.get(id)
  }

  function need(id: string): Session {
    const session = find(id)
    if (!session) throw new HiveError('TARGET_NOT_FOUND', `No session has the id ${id}. List the sessions to find it.`)
    return session
  }

  async function work(session: Session): Promise<void> {
    const { log, mailbox } = session
    const { id: sessionId } = log.row
    const [{ Turn }] = await Promise.all([import('./turn.ts'), tidied])
    while (!engine.signal.aborted && !log.row.archived) {
      const letter = mailbox.takeNext()
      if (!letter) break
      const turn = new Turn(turnNeeds, log, mailbox, join(stateRoot, sessionId))
      session.turn = turn
      tell({ type: 'status', sessionId, status: 'running' })
      log.add({ type: 'turn-started' })
      await turn.run(letter)
      session.turn = undefined
      tell({ type: 'status', sessionId, status: 'idle' })
      await turn.close()
    }
    session.working = undefined
  }

  /** What a killed host left: processes, and the state of sessions that it was archiving. */
  async function tidy(): Promise<void> {
    const folders = await readdir(stateRoot).catch(() => [])
    if (folders.length > 0) await processes.end(({ kind }) => kind === 'agent')
    if (engine.signal.aborted) return
    await Promise.all(folders.filter(id => table.get(id)?.archived !== false).map(removeState))
  }

  const removeState = (id: string): Promise<void> => rm(join(stateRoot, id), { recursive: true, force: true })

  async function folderOf({ cwd, preset, agent }: SessionSpec): Promise<string> {
    if (!ledger.place)
      throw new HiveError('UNSUPPORTED', 'A headless run cannot start other agents. Use the web profile.')
    if (preset !== undefined) {
      throw new HiveError('INVALID_ARGUMENT', `A preset is DSH's, and means nothing to "${agent}". Leave it out.`)
    }
    return agents.checkSession({ cwd })
  }

  const kind: LocalKind = {
    name: 'acp',
    capabilities: { reportsUsage: true, hasLocalFolder: true, repliesByText: true },
    shownAs: 'session',
    archivedMessage: 'is archived, and its agent has ended. Choose another session.',
    owns: isStartedAgentId,
    agentNames: () => names,
    on(listener) {
      events.on('event', listener)
      return () => events.off('event', listener)
    },
    participants: async () => table.unarchived().map(participantOf),
    async participant(id) {
      const row = sessions.get(id)?.log.row ?? table.get(id)
      return row ? participantOf(row) : null
    },
    status: id => (sessions.get(id)?.turn ? 'running' : 'idle'),
    tools: () => toolNames,
    cursor: id => find(id)?.log.cursor ?? 0,
    factsSince: async (id, cursor) => find(id)?.log.factsAfter(cursor) ?? null,
    flush: async id => sessions.get(id)?.log.save(),
    revoke: (id, letterId) => sessions.get(id)?.mailbox.revoke(letterId) ?? false,
    transcript: async (id, query) => table.transcript(id, query),
    permissionsOf: async id => permissionsOf(table.get(id)?.readOnly ?? false),
    stop: async id => sessions.get(id)?.turn?.stop(),
    answerPrompt: async (id, answer) => [...sessions.values()].some(({ turn }) => turn?.approvals.answer(id, answer)),

    offer(id, letter, mode, since) {
      const session = need(id)
      if (session.log.lettersAfter(since).some(read => read.id === letter.id)) return false
      session.mailbox.add(letter, mode)
      session.turn?.steer()
      session.working ??= work(session).catch(fault => {
        Object.assign(session, { turn: undefined, working: undefined })
        report(fault)
      })
      return true
    },

    abortTurn(id, number) {
      const session = sessions.get(id)
      if (session?.log.turn === number) session.turn?.stop()
    },

    guardSteps(ask) {
      turnNeeds.askGate = ask
      return () => {}
    },

    async checkSession(spec) {
      const cwd = await folderOf(spec)
      await (await checks()).assertReady(String(spec.agent), spec.model ?? null)
      return cwd
    },

    async createSession(spec) {
      const { title = null, model: askedModel = null, limit } = spec
      const agent = String(spec.agent)
      const cwd = await folderOf(spec)
      const last = table.lastLike(agent, askedModel)
      // A program that has worked may be gone only for an update. Its task then waits, and a pool's queue is kept.
      if (!last) await (await checks()).assertInstalled(agent)
      // It may write no more than a new session of DSH's, or than the one that asks for it.
      const readOnly = [agents.defaultPermissions(), limit].some(most => most && isWider(permissionsOf(false), most))
      // An outage is of one model, and must hold this session back before its own first call has failed.
      const { model = null, provider = agent } = last ?? {}
      const fresh = {
        archived: false,
        updatedAt: Date.now(),
        acpSessionId: null,
        heardUpTo: 0,
        counted: NO_TOKENS,
        countedCost: 0,
      }
      const id = newId('acp')
      const row = engine.run(() => {
        spec.onBegun?.(id)
        return table.add({ id, agent, title, cwd, readOnly, askedModel, model, provider, ...fresh })
      })
      tell({ type: 'session-changed', sessionId: row.id, facts: participantOf(row) })
      tell({ type: 'status', sessionId: row.id, status: 'idle' })
      return participantOf(row)
    },

    async renameSession(id, title) {
      const { log } = need(id)
      log.change({ title })
      log.save()
      tell({ type: 'session-changed', sessionId: id, facts: { title } })
    },

    async archiveSession(id) {
      const { log, turn, working } = need(id)
      log.change({ archived: true, updatedAt: Date.now() })
      log.save()
      tell({ type: 'session-changed', sessionId: id, facts: { archived: true } })
      turn?.stop()
      await working
      log.save()
      sessions.delete(id)
      await removeState(id)
    },

    start() {
      // The list of all sessions waits for DSH's. A failure that comes sooner must already be put down to the right model.
      for (const row of table.unarchived())
        tell({ type: 'session-changed', sessionId: row.id, facts: participantOf(row) })
      if (ledger.place) tidied = tidy().catch(report)
    },

    async dispose() {
      for (const { log, turn } of sessions.values()) {
        // A turn with no ending reads as interrupted at the next start, and goes on.
        log.close()
        turn?.stop()
      }
      await Promise.all([tidied, ...[...sessions.values()].map(({ working }) => working)])
    },
  }
  agents.add(kind)

  const agentOf = (id: string): string | undefined => table.get(id)?.agent
  needs.sessions.onShow(session => {
    if (isStartedAgentId(session.id)) session.agentName = agentOf(session.id)
  })

  engine.use({
    showRelay(_snapshot, { target }, relay) {
      if (isStartedAgentId(target)) relay.agentName = agentOf(target)
    },
  })

  return {
    toolNames,
    names,
    routeOf: async (name, model) => (await checks()).routeOf(name, model),
    toolsFor: token =>
      [...sessions.values()].find(({ turn }) => turn?.isOpen && turn.tools.token === token)?.turn?.tools,
    async programs(start) {
      const { describe } = await checks()
      return Promise.all(names.map(name => describe(name, start)))
    },
  }
}
