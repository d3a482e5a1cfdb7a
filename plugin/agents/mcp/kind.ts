// Outside agents as a kind of agent. It holds the letters that they have yet to take, and stores what they do.

import { EventEmitter } from 'node:events'
import { HiveError } from '../../../lib/contract/errors.ts'
import { isAgentId, type ToolName } from '../../../lib/contract/vocabulary.ts'
import type { LocalKind } from '../../core/agent-kind.ts'
import type { Fact, Letter, Participant, TurnFact } from '../../core/agent-messages.ts'
import type { Ledger } from '../../ledger/ledger.ts'
import { checkName } from './names.ts'
import { type AgentRow, agentsOf } from './tables.ts'
import { transcriptOf } from './transcript.ts'

type WithoutPosition<Each> = Each extends unknown ? Omit<Each, 'sessionId' | 'turn' | 'seq' | 'at'> : never

/** A fact before it has its turn, cursor and time, with the words that are stored beside it. */
export type NewFact = WithoutPosition<TurnFact> & { words?: string }

export type McpKind = Omit<LocalKind, 'archiveSession' | 'createSession'> & {
  /** The letter that the agent would take now. */
  nextLetter(id: string): Letter | undefined
  /** Stores facts in one commit, then tells them. Call it outside a transaction. */
  record(id: string, ...newFacts: NewFact[]): void
  /** Does nothing where no turn runs. */
  endTurn(id: string, how: 'yielded' | 'stopped'): void
  tell(fact: Fact): void
  onOffer(listener: (id: string) => void): void
}

export const SHARED_TOOLS = [
  'list_sessions',
  'send_to_session',
  'list_relays',
  'cancel_relay',
  'render',
  'reply',
] as const satisfies ToolName[]

const TOOLS: ReadonlySet<ToolName> = new Set(SHARED_TOOLS)

export const participantOf = ({ id, name, cwd, createdAt, heardAt }: AgentRow): Participant => ({
  id,
  title: name,
  cwd,
  preset: null,
  model: null,
  subagent: false,
  archived: false,
  updatedAt: heardAt ?? createdAt,
  tokens: 0,
  contextPressure: null,
})

/** How far an agent's facts have come. */
type Position = { cursor: number; turn: number; running: boolean }

const positionAfter = (fact: TurnFact | undefined): Position => ({
  cursor: fact?.seq ?? 0,
  turn: fact?.turn ?? 0,
  running: fact !== undefined && fact.type !== 'turn-ended',
})

const letterIdOf = (fact: TurnFact): string | null =>
  fact.type === 'read' && fact.input.kind === 'mail' ? fact.input.id : null

export function createMcpKind(ledger: Ledger): McpKind {
  const agents = agentsOf(ledger)
  const events = new EventEmitter<{ fact: [Fact]; offer: [string] }>().setMaxListeners(0)
  /** The ledger has every offered letter too, and the core offers it again after a restart. */
  const letters = new Map<string, Letter[]>()
  const positions = new Map<string, Position>()

  const tell = (fact: Fact): void => void events.emit('fact', fact)

  function positionOf(id: string): Position {
    const position = positions.get(id) ?? positionAfter(agents.lastFact<TurnFact>(id)?.fact)
    positions.set(id, position)
    return position
  }

  function revoke(id: string, letterId: string): boolean {
    const held = letters.get(id) ?? []
    const rest = held.filter(letter => letter.id !== letterId)
    letters.set(id, rest)
    return rest.length < held.length
  }

  function record(id: string, ...newFacts: NewFact[]): void {
    if (!agents.get(id)) throw new HiveError('UNAUTHORIZED', 'This agent was revoked.')
    const before = positionOf(id)
    let position = before
    const facts = ledger.transaction(() =>
      newFacts.map(({ words = null, ...fields }) => {
        const turn = position.turn + Number(fields.type === 'turn-started')
        const fact: TurnFact = { ...fields, sessionId: id, turn, seq: position.cursor + 1, at: Date.now() }
        agents.addFact(id, { fact, words }, letterIdOf(fact))
        position = positionAfter(fact)
        return fact
      }),
    )
    positions.set(id, position)
    for (const fact of facts) {
      const letterId = letterIdOf(fact)
      if (letterId) revoke(id, letterId)
      tell(fact)
    }
    if (position.running !== before.running) tell({ type: 'status', sessionId: id, status: kind.status(id) })
  }

  function endTurn(id: string, how: 'yielded' | 'stopped'): void {
    if (positionOf(id).running) record(id, { type: 'turn-ended', ending: { kind: how }, text: '', finalTexts: [] })
  }

  const kind: McpKind = {
    name: 'mcp',
    capabilities: { reportsUsage: false, hasLocalFolder: true, repliesByText: false },
    shownAs: 'agent',
    archivedMessage: 'was revoked. Add the agent again, or choose another session.',
    // By the id's form, as a revoked agent has no row.
    owns: isAgentId,
    record,
    endTurn,
    tell,
    revoke,
    nextLetter: id => letters.get(id)?.[0],
    onOffer: listener => void events.on('offer', listener),

    on(listener) {
      events.on('fact', listener)
      return () => events.off('fact', listener)
    },
    participants: async () => agents.all().map(participantOf),
    async participant(id) {
      const agent = agents.get(id)
      return agent ? participantOf(agent) : null
    },
    // Never cold, as nothing can wake it. The gate keeps its mail until it listens.
    status: id => (positionOf(id).running ? 'running' : 'idle'),
    tools: () => TOOLS,
    cursor: id => positionOf(id).cursor,
    offer(id, letter, _mode, since) {
      if (agents.hasRead(id, letter.id, since)) return false
      const held = letters.get(id) ?? []
      if (!held.some(each => each.id === letter.id)) letters.set(id, [...held, letter])
      queueMicrotask(() => events.emit('offer', id))
      return true
    },
    factsSince: async (id, cursor) =>
      agents.get(id) ? agents.factsAfter<TurnFact>(id, cursor).map(({ fact }) => fact) : null,
    abortTurn(id, turn) {
      if (positionOf(id).turn === turn && agents.get(id)) endTurn(id, 'stopped')
    },
    stop: async id => endTurn(id, 'stopped'),
    async renameSession(id, title) {
      checkName(ledger, title, id)
      agents.update(agents.need(id), { name: title })
      tell({ type: 'session-changed', sessionId: id, facts: { title } })
    },
    async transcript(id, { limit, beforeSeq = Number.POSITIVE_INFINITY }) {
      const earlier = transcriptOf(ledger, id).filter(({ seq }) => seq < beforeSeq)
      return { entries: earlier.slice(-limit), hasMore: earlier.length > limit }
    },
  }
  return kind
}
