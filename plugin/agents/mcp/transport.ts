// Outside agents as a transport. It holds the letters that they have yet to take, and stores what they do.

import { EventEmitter } from 'node:events'
import { HiveError } from '../../../lib/contract/errors.ts'
import { isAgentId, type ToolName } from '../../../lib/contract/vocabulary.ts'
import type { LocalKind } from '../../core/agent-kind.ts'
import type { Fact, Letter, Participant, TurnFact } from '../../core/transport.ts'
import type { AgentRow } from '../../ledger/agents.ts'
import type { Ledger } from '../../ledger/ledger.ts'
import { checkName } from './names.ts'
import { transcriptOf } from './transcript.ts'

type WithoutPlace<Each> = Each extends unknown ? Omit<Each, 'sessionId' | 'turn' | 'seq' | 'at'> : never

/** A fact before it has its place, with the words that are stored beside it. */
export type Deed = WithoutPlace<TurnFact> & { words?: string }

export type AgentTransport = Omit<LocalKind, 'archiveSession' | 'createSession'> & {
  /** The letter that the agent would take now. */
  nextLetter(id: string): Letter | undefined
  /** Stores facts in one commit, then tells them. Call it outside a transaction. */
  record(id: string, ...deeds: Deed[]): void
  /** Does nothing where no turn runs. */
  endTurn(id: string, kind: 'yielded' | 'stopped'): void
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

type Place = { cursor: number; turn: number; running: boolean }

const placeAfter = (fact: TurnFact | undefined): Place => ({
  cursor: fact?.seq ?? 0,
  turn: fact?.turn ?? 0,
  running: fact !== undefined && fact.type !== 'turn-ended',
})

const letterIdOf = (fact: TurnFact): string | null =>
  fact.type === 'read' && fact.input.kind === 'mail' ? fact.input.id : null

export function createAgentTransport(ledger: Ledger): AgentTransport {
  const { agents } = ledger
  const events = new EventEmitter<{ fact: [Fact]; offer: [string] }>().setMaxListeners(0)
  /** The ledger has every offered letter too, and the core offers it again after a restart. */
  const letters = new Map<string, Letter[]>()
  const places = new Map<string, Place>()

  const tell = (fact: Fact): void => void events.emit('fact', fact)

  function placeOf(id: string): Place {
    const place = places.get(id) ?? placeAfter(agents.lastFact<TurnFact>(id)?.fact)
    places.set(id, place)
    return place
  }

  function revoke(id: string, letterId: string): boolean {
    const held = letters.get(id) ?? []
    const rest = held.filter(letter => letter.id !== letterId)
    letters.set(id, rest)
    return rest.length < held.length
  }

  function record(id: string, ...deeds: Deed[]): void {
    if (!agents.get(id)) throw new HiveError('UNAUTHORIZED', 'This agent was revoked.')
    const before = placeOf(id)
    let place = before
    const facts = ledger.transaction(() =>
      deeds.map(({ words = null, ...deed }) => {
        const turn = place.turn + Number(deed.type === 'turn-started')
        const fact: TurnFact = { ...deed, sessionId: id, turn, seq: place.cursor + 1, at: Date.now() }
        agents.addFact(id, { fact, words }, letterIdOf(fact))
        place = placeAfter(fact)
        return fact
      }),
    )
    places.set(id, place)
    for (const fact of facts) {
      const letterId = letterIdOf(fact)
      if (letterId) revoke(id, letterId)
      tell(fact)
    }
    if (place.running !== before.running) tell({ type: 'status', sessionId: id, status: transport.status(id) })
  }

  function endTurn(id: string, kind: 'yielded' | 'stopped'): void {
    if (placeOf(id).running) record(id, { type: 'turn-ended', ending: { kind }, text: '', finalTexts: [] })
  }

  const transport: AgentTransport = {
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
    status: id => (placeOf(id).running ? 'running' : 'idle'),
    tools: () => TOOLS,
    cursor: id => placeOf(id).cursor,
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
      if (placeOf(id).turn === turn && agents.get(id)) endTurn(id, 'stopped')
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
  return transport
}
