import { HiveError } from '../../../lib/contract/errors.ts'
import { USER } from '../../../lib/contract/vocabulary.ts'
import { normalize, quoted } from '../../features/sessions/names.ts'
import type { Ledger } from '../../ledger/ledger.ts'
import { agentsOf } from './tables.ts'

/** Refuses a name by which the agent could not be addressed. */
export function checkName(ledger: Ledger, given: string, ownId?: string): void {
  const name = normalize(given)
  if (name === USER || name.startsWith('pool:')) {
    throw new HiveError('INVALID_ARGUMENT', `${quoted(given)} names the person or a pool. Choose another name.`, {
      details: { reason: 'RESERVED_NAME', name: given },
    })
  }
  if (
    agentsOf(ledger)
      .all()
      .some(agent => agent.id !== ownId && normalize(agent.name) === name)
  ) {
    const message = `There is an agent named ${quoted(given)} already. Choose another name, or revoke that agent to get a new token.`
    throw new HiveError('ALREADY_EXISTS', message)
  }
}
