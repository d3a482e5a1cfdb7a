// Outside agents: who they are, and who may speak as one.

import type { AddAgent, AddedAgent, Agent } from '../../../lib/contract/agents.ts'
import { HiveError } from '../../../lib/contract/errors.ts'
import { guarded } from '../../core/guarded.ts'
import type { FeatureNeeds } from '../../features/needs.ts'
import { quoted } from '../../features/sessions/names.ts'
import { newId } from '../../ledger/ids.ts'
import { type Added, addOnce } from './add-once.ts'
import { createMcpKind, participantOf } from './kind.ts'
import { Member } from './member.ts'
import { checkName } from './names.ts'
import { agentRules, type Cancels, removeAgent, takeCancels } from './rules.ts'
import { type AgentRow, agentsOf } from './tables.ts'
import { hashOf, newToken } from './tokens.ts'

/** An agent that has shown its token. */
export type Visitor = {
  id: string
  name: string
  cwd: string
  member: Member
  /** Its requests under way, each with its JSON-RPC id. Aborting one ends it. */
  open: Map<AbortController, unknown>
  takeCancels(): Cancels | undefined
}

export type OutsideAgents = {
  list(): Agent[]
  /** A repeat with the same key gives the same agent, until a client has used its token. */
  add(spec: AddAgent, idempotencyKey?: string): Promise<AddedAgent>
  /** Fails what it owes, cancels what it asked for, and ends its open calls. */
  revoke(id: string): void
  /** Throws `UNAUTHORIZED`. */
  admit(token: string | undefined): Visitor
}

/** A waiting agent calls all day, so the ledger's note of that may lag by this much. */
const HEARD_STORED_MS = 60_000

type Known = Pick<Visitor, 'member' | 'open'> & { heardAt: number | null }

export function createOutsideAgents(needs: FeatureNeeds): OutsideAgents {
  const { engine, ledger, sessions, report } = needs
  const kind = createMcpKind(ledger)
  const known = new Map<string, Known>()

  function meet({ id, heardAt }: AgentRow): void {
    known.set(id, { member: new Member(id, engine, kind), open: new Map(), heardAt })
  }

  const isListening = (id: string): boolean => known.get(id)?.member.isListening ?? false
  const heardAt = (id: string): number | null => known.get(id)?.heardAt ?? null

  function viewOf({ id, name, cwd, createdAt }: AgentRow): Agent {
    return { id, name, cwd, role: sessions.roleOf(id), createdAt, lastHeardAt: heardAt(id), listening: isListening(id) }
  }

  function endCalls(id: string, reason: HiveError): void {
    for (const call of known.get(id)?.open.keys() ?? []) call.abort(reason)
  }

  async function add({ name, cwd: folder, role }: AddAgent): Promise<Added> {
    const cwd = await sessions.check({ cwd: folder })
    checkName(ledger, name)
    const { token, tokenHash } = newToken()
    const identity = { id: newId('agent'), name, cwd, tokenHash, createdAt: Date.now() }
    const agent = agentsOf(ledger).add({ ...identity, heardAt: null, chainId: null, relayId: null, groupId: null })
    meet(agent)
    kind.tell({ type: 'session-changed', sessionId: agent.id, facts: participantOf(agent) })
    kind.tell({ type: 'status', sessionId: agent.id, status: 'idle' })
    if (role) await sessions.update(agent.id, { role })
    return { agent, token }
  }
  const addWithKey = addOnce(ledger, add)

  function revoke(id: string): void {
    if (!known.has(id))
      throw new HiveError('NOT_FOUND', `No agent has the id ${quoted(id)}. List the agents to find it.`)
    kind.endTurn(id, 'yielded')
    engine.run(tx => removeAgent(tx, id))
    endCalls(id, new HiveError('UNAUTHORIZED', 'The person revoked this agent. Ask them to add it again.'))
    known.delete(id)
    kind.tell({ type: 'session-deleted', sessionId: id })
  }

  for (const agent of agentsOf(ledger).all()) meet(agent)
  needs.agents.add({
    ...kind,
    archiveSession: async id => (known.has(id) ? revoke(id) : undefined),
    start() {
      // A restart ends the calls that were under way, though not the work on a request in hand.
      for (const { member } of known.values()) member.restSoon()
    },
  })
  engine.use(agentRules({ isOurs: id => known.has(id), isListening, heardAt }))
  kind.onOffer(guarded(report, id => known.get(id)?.member.deliver()))
  engine.signal.addEventListener('abort', () => {
    for (const id of known.keys()) endCalls(id, engine.signal.reason)
  })
  sessions.onShow(session => {
    if (!known.has(session.id)) return
    session.agent = { lastHeardAt: heardAt(session.id), listening: isListening(session.id) }
  })

  return {
    list: () => agentsOf(ledger).all().map(viewOf),

    async add(spec, idempotencyKey) {
      const { agent, token } = await (idempotencyKey ? addWithKey(spec, idempotencyKey) : add(spec))
      return { ...viewOf(agent), token }
    },

    revoke,

    admit(token) {
      const agent = token ? agentsOf(ledger).byTokenHash(hashOf(token)) : undefined
      const met = agent && known.get(agent.id)
      if (!agent || !met) {
        const cause = token ? 'The token is wrong, or its agent was revoked' : "This needs an agent's token"
        const fix = 'Get one with "session-hive agent add", and send it as "Authorization: Bearer <token>".'
        throw new HiveError('UNAUTHORIZED', `${cause}. ${fix}`)
      }
      const { id, name, cwd } = agent
      const now = Date.now()
      if (now - (agent.heardAt ?? 0) > HEARD_STORED_MS) agentsOf(ledger).update(agent, { heardAt: now })
      met.heardAt = now
      kind.tell({ type: 'session-changed', sessionId: id, facts: { updatedAt: now } })
      const { member, open } = met
      return { id, name, cwd, member, open, takeCancels: () => engine.run(tx => takeCancels(tx, id)) }
    },
  }
}
