import { createHash, randomBytes } from 'node:crypto'
import { AGENT_TOKEN_PREFIX } from '../../../lib/contract/vocabulary.ts'

export const hashOf = (token: string): string => createHash('sha256').update(token).digest('hex')

export function newToken(): { token: string; tokenHash: string } {
  const token = AGENT_TOKEN_PREFIX + randomBytes(24).toString('hex')
  return { token, tokenHash: hashOf(token) }
}
