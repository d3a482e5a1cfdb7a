import { createHash } from 'node:crypto'
import { HiveError } from '../../../lib/contract/errors.ts'
import { noteSessionCreated, sessionCreatedWith } from '../../ledger/created-sessions.ts'
import type { Ledger } from '../../ledger/ledger.ts'

/** Gives the session's id. `create` runs only if no call with this key has made one. */
type CreateOnce = (key: string, request: object, create: () => Promise<string>) => Promise<string>

export function createOnce(ledger: Ledger): CreateOnce {
  /** Calls with one key take turns, as making a session takes a while. */
  const underWay = new Map<string, Promise<string>>()

  const attempt: CreateOnce = async (key, request, create) => {
    const fingerprint = createHash('sha256').update(JSON.stringify(request)).digest('hex')
    const earlier = sessionCreatedWith(ledger, key)
    if (earlier?.fingerprint === fingerprint) return earlier.sessionId
    if (earlier) {
      throw new HiveError('IDEMPOTENCY_CONFLICT', 'This idempotency key was used for another session. Use a new key.')
    }
    const sessionId = await create()
    noteSessionCreated(ledger, key, { fingerprint, sessionId })
    return sessionId
  }

  return async (key, request, create) => {
    while (underWay.has(key)) await Promise.allSettled([underWay.get(key)])
    const result = attempt(key, request, create).finally(() => underWay.delete(key))
    underWay.set(key, result)
    return result
  }
}
