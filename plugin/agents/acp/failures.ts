// What an agent's errors mean for its task.

import { z } from 'zod'
import { messageOf } from '../../../lib/contract/errors.ts'
import type { TurnEnding } from '../../core/agent-messages.ts'
import type { Program } from './profiles/index.ts'

/**
 * - `missing`, `login`, `quota`: only a person can mend it.
 * - `rate-limit`, `outage`: it may pass by itself.
 * - `broke`: the process crashed, hung or left the protocol. Another start may do better.
 * - `refused`: the same request would fail again.
 */
export type FailureKind = 'missing' | 'login' | 'quota' | 'rate-limit' | 'outage' | 'broke' | 'refused'

export class AgentFailure extends Error {
  readonly kind: FailureKind

  constructor(kind: FailureKind, message: string) {
    super(message)
    this.kind = kind
  }
}

const AUTH_REQUIRED = -32000
const RpcError = z.object({ code: z.number(), data: z.unknown() })

/** Claude's `errorKind`, and Codex's `codexErrorInfo`. */
const NAMED_KINDS: Partial<Record<string, FailureKind>> = {
  authentication_failed: 'login',
  billing_error: 'quota',
  usageLimitExceeded: 'quota',
  rate_limit: 'rate-limit',
  overloaded: 'outage',
  server_error: 'outage',
}
const Named = z.object({ errorKind: z.string().optional(), codexErrorInfo: z.string().optional() })

/** For the errors that come as words alone, as most of Codex's do. */
const WORDED_KINDS: [RegExp, FailureKind][] = [
  [/missing environment variable|invalid.{0,12}api.key|unauthorized/i, 'login'],
  [/quota|usage limit|insufficient (balance|credit)/i, 'quota'],
  [/rate.limit|too many requests/i, 'rate-limit'],
  [/high demand|overloaded|at capacity|disconnected|connect|timed out|ECONNRESET|ENOTFOUND|socket/i, 'outage'],
]

function kindOfStatus(status: number | undefined): FailureKind | undefined {
  if (status === undefined) return undefined
  if (status >= 500 || status === 408) return 'outage'
  return ({ 401: 'login', 402: 'quota', 403: 'quota', 429: 'rate-limit' } as const)[status] ?? 'refused'
}

export const notLoggedIn = ({ name, logIn }: Program, detail?: string): AgentFailure =>
  new AgentFailure(
    'login',
    `The agent "${name}" is not logged in${detail ? ` (${detail})` : ''}. ${logIn ? `Run "${logIn}"` : 'Log in to it'} on the host's machine.`,
  )

/** `status` is the HTTP status behind the error, where the program's profile could find it out. */
export function failureOf(program: Program, fault: unknown, status?: number): AgentFailure {
  if (fault instanceof AgentFailure) return fault
  const { code, data } = RpcError.safeParse(fault).data ?? {}
  const said = messageOf(fault).replace(/^Internal error: /, '')
  const detail = z
    .object({ message: z.string() })
    .or(z.object({ details: z.string() }))
    .safeParse(data).data
  const words = [...new Set([said, ...Object.values(detail ?? {})])].join(': ').trim()
  const { errorKind, codexErrorInfo } = Named.safeParse(data).data ?? {}
  const [, statusInWords] = /(?:status|HTTP|error)\D{0,8}\b([45]\d\d)\b/i.exec(words) ?? []
  const kind =
    (code === AUTH_REQUIRED ? 'login' : NAMED_KINDS[errorKind ?? codexErrorInfo ?? '']) ??
    kindOfStatus(status ?? (statusInWords ? Number(statusInWords) : undefined)) ??
    WORDED_KINDS.find(([pattern]) => pattern.test(words))?.[1] ??
    'refused'
  return kind === 'login' ? notLoggedIn(program, words) : new AgentFailure(kind, `${program.name}: ${words}`)
}

export const endingOf = ({ kind, message: cause }: AgentFailure): TurnEnding => ({
  kind: 'failed',
  cause,
  quota: ['missing', 'login', 'quota', 'rate-limit'].includes(kind),
  outage: kind === 'rate-limit' || kind === 'outage',
  crashed: kind === 'broke',
})
