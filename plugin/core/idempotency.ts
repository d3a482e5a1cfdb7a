// A request that creates something may be repeated with its key, after a lost response or a restart, and creates no more.

import { createHash } from 'node:crypto'
import { HiveError } from '../../lib/contract/errors.ts'
import type { KeyScope } from '../ledger/idempotency-keys.ts'
import type { Ledger } from '../ledger/ledger.ts'
import { KeyedMutex } from './mutex.ts'

const DAY_MS = 24 * 60 * 60 * 1000

/** How long a key that belongs to no chain outlasts its latest use. */
export const KEY_KEPT_MS = 30 * DAY_MS

/** Stores the key with what was created, and gives the ids back. Call it in the transaction that creates them, if any. */
export type Remember = (ids: string[], chainId?: string) => string[]

/** Gives the ids that the first request with this key created. Without a key, `create` always runs. */
export type Once = (
  key: string | undefined,
  request: unknown,
  create: (remember: Remember) => Promise<string[]>,
) => Promise<string[]>

export function idempotent(ledger: Ledger, scope: KeyScope): Once {
  const keys = ledger.idempotencyKeys
  const mutex = new KeyedMutex()

  return (key, request, create) => {
    if (key === undefined) return create(ids => ids)
    return mutex.run(key, async () => {
      const fingerprint = createHash('sha256').update(JSON.stringify(request)).digest('hex')
      const now = Date.now()
      const earlier = keys.find(scope, key)
      if (!earlier) {
        return create((ids, chainId) =>
          ledger.transaction(() => {
            if (!chainId) keys.removeExpired(now - KEY_KEPT_MS)
            keys.store(scope, { key, fingerprint, ids, chainId: chainId ?? null, usedAt: now })
            return ids
          }),
        )
      }
      if (earlier.fingerprint !== fingerprint) {
        throw new HiveError('IDEMPOTENCY_CONFLICT', 'This idempotency key was used for another request. Use a new key.')
      }
      // At most once a day, so that a prompt repeat needs no write and works on a full disk.
      if (!earlier.chainId && now - earlier.usedAt > DAY_MS) keys.update(earlier, { usedAt: now })
      return earlier.ids
    })
  }
}
