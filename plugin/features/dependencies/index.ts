import { HiveError } from '../../../lib/contract/errors.ts'
import type { Engine } from '../../core/engine.ts'
import { hasBeenRead } from '../../core/public.ts'
import { quoted } from '../sessions/names.ts'
import { DependencyTable } from './queries.ts'
import { dependencyRules } from './rules.ts'

/** A relay gets its dependencies through `after` in its extras. These are for the tools. */
export type Dependencies = {
  /** Takes relay ids, and names of targets, each of which means the sender's latest request to it. */
  relayIdsOf(senderId: string, after: string[]): Promise<string[]>
  /** Whether a task that the session has in hand comes after this relay, so that it may read the whole reply. */
  isPassedTo(sessionId: string, relayId: string): boolean
}

const RELAY_ID = /^r-[0-9a-f]+$/

export function createDependencies({ engine }: { engine: Engine }): Dependencies {
  const { ledger, directory } = engine
  engine.use(dependencyRules)

  async function relayIdOf(senderId: string, name: string): Promise<string> {
    if (RELAY_ID.test(name)) return name
    const relayId = ledger.table(DependencyTable).latestRequestId(senderId, (await directory.resolve(name)).id)
    if (relayId) return relayId
    throw new HiveError(
      'NOT_FOUND',
      `"after" names ${quoted(name)}, and you have sent it no request. Send that one first, in this step or an earlier one.`,
    )
  }

  return {
    relayIdsOf: (senderId, after) => Promise.all(after.map(name => relayIdOf(senderId, name))),
    isPassedTo: (sessionId, relayId) =>
      ledger
        .table(DependencyTable)
        .on(relayId)
        .some(dependency => {
          const later = ledger.relays.need(dependency.relayId)
          return later.target === sessionId && hasBeenRead(later)
        }),
  }
}
