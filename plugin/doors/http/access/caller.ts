// Who is calling. Every route, and the door for outside agents, asks here.

import type { Socket } from 'node:net'
import type { Context } from 'hono'
import { CALLER_HEADER } from '../../../../lib/contract/vocabulary.ts'
import type { Caller } from '../../../core/types.ts'
import type { Hive } from '../../../hive.ts'
import type { Owner } from '../../../processes/index.ts'
import { forbidden } from '../errors.ts'
import type { HttpEnv } from '../types.ts'
import { bearerOf, type Keys } from './keys.ts'

/** Gives the session that a request counts as, or undefined for the person. Throws where it may not write at all. */
export type CallerOf = (c: Context<HttpEnv>) => Promise<Caller | undefined>

export function createCallerOf(hive: Hive | null, keys: Keys): CallerOf {
  if (!hive) return async () => undefined
  const { callerOfShell, history, processes } = hive
  const owners = new WeakMap<Socket, Owner | null | 'gone'>()

  async function ownerOf(socket: Socket): Promise<Owner | null> {
    if (!owners.has(socket)) owners.set(socket, await processes.ownerOfConnection(socket))
    const owner = owners.get(socket) ?? null
    if (owner !== 'gone') return owner
    throw forbidden(
      'The connection closed before its process was known, so nothing was changed. Wait for the response.',
    )
  }

  function callerOfProcess({ kind, sessionId, runId }: Owner): Caller {
    if (!sessionId)
      throw forbidden('A check that belongs to no session may read from Session Hive, and change nothing.')
    const known = callerOfShell(sessionId) ?? { sessionId, callId: null, rootCallId: null }
    const [lastTask] = history.relays({ to: known.sessionId, limit: 1, brief: true }).items
    return { ...known, ...(kind === 'shell' && runId && { workId: runId }), lastChainId: lastTask?.chainId }
  }

  return async c => {
    // A host passes on only the person's writes.
    if (c.env.forwarded) return undefined
    // The process decides, whatever credential it shows. Reads are the same for all, and are spared the look-up.
    const owner = ['GET', 'HEAD'].includes(c.req.method) ? null : await ownerOf(c.env.incoming.socket)
    if (owner) return callerOfProcess(owner)
    const signed = keys.shellOf(bearerOf(c) ?? '')
    if (signed) return callerOfProcess({ kind: 'shell', sessionId: signed })
    // Anybody can send this header, but it only ever takes rights away.
    const named = c.req.header(CALLER_HEADER)?.trim()
    return named ? callerOfShell(named) : undefined
  }
}
