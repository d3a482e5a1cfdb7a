// Lets `POST /agents` be repeated after a lost response, though the ledger keeps no token.

import type { AddAgent } from '../../../lib/contract/agents.ts'
import { HiveError } from '../../../lib/contract/errors.ts'
import { idempotent } from '../../core/idempotency.ts'
import { quoted } from '../../features/sessions/names.ts'
import type { Ledger } from '../../ledger/ledger.ts'
import { type AgentRow, agentsOf } from './tables.ts'
import { newToken } from './tokens.ts'

export type Added = { agent: AgentRow; token: string }

export function addOnce(
  ledger: Ledger,
  add: (spec: AddAgent) => Promise<Added>,
): (spec: AddAgent, key: string) => Promise<Added> {
  const once = idempotent(ledger, 'agent')
  const tokens = new Map<string, string>()

  return async (spec, key) => {
    const [id = ''] = await once(key, spec, async remember => {
      const { agent, token } = await add(spec)
      tokens.set(agent.id, token)
      return remember([agent.id])
    })
    const agent = agentsOf(ledger).get(id)
    // The person revoked the agent whose token was lost, and now adds it again.
    if (!agent) return add(spec)
    if (agent.heardAt !== null) {
      const message = `${quoted(agent.name)} was added, and its token is in use. Revoke that agent to get a new token.`
      throw new HiveError('ALREADY_EXISTS', message)
    }
    const kept = tokens.get(id)
    if (kept) return { agent, token: kept }
    // A restart forgot the first token. No client has used it, so a new one takes its place.
    const { token, tokenHash } = newToken()
    agentsOf(ledger).update(agent, { tokenHash })
    tokens.set(id, token)
    return { agent, token }
  }
}
