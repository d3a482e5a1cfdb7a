// The operations that a participant calls. What needs waiting for is found out first, and then one rule runs.

import { HiveError } from '../../lib/contract/errors.ts'
import { USER } from '../../lib/contract/vocabulary.ts'
import { type Crossing, errorOf, type RelayRow } from '../ledger/relays.ts'
import type { Engine } from './engine.ts'
import type { Extras } from './events.ts'
import { KeyedMutex } from './mutex.ts'
import { beforeOutcome } from './recorder.ts'
import { giveUpWait } from './rules/gather.ts'
import { answer } from './rules/outcome.ts'
import {
  checkText,
  refundSpawn,
  repliedBy,
  requestFrom,
  reserveSpawn,
  type Sender,
  send,
  senderOf,
} from './rules/send.ts'
import { hasBeenRead, isOpen, isRequest, isVoid, relayAt } from './states.ts'
import type { Transaction } from './transaction.ts'
import type { Caller, Message, Relays, Shown, WaitResult } from './types.ts'

type WaitEnd = { relayId: string; result: WaitResult }

/** Runs a rule for a caller, once the ledger has heard all that its session did so far. */
export async function runAs<Result>(
  engine: Engine,
  caller: Caller,
  rule: (tx: Transaction, sender: Sender) => Result,
): Promise<Result> {
  await engine.lanes.caughtUp(caller.sessionId)
  caller.signal?.throwIfAborted()
  return engine.run(tx => rule(tx, senderOf(tx, caller, engine.liveTurns.get(caller.sessionId))))
}

export async function beforeSend(
  { features }: Engine,
  senderId: string,
  given: Extras = {},
): Promise<{ extras: Extras; crossings: Crossing[] }> {
  let extras = given
  const crossings: Crossing[] = []
  for (const feature of features) {
    const found = await feature.beforeSend?.(senderId, extras)
    extras = found?.extras ?? extras
    crossings.push(...(found?.crossings ?? []))
  }
  return { extras, crossings }
}

/** Finds a message's target and the boundaries in its way. If it is a reply, the features finish their part first. */
export async function prepare(
  engine: Engine,
  caller: Caller,
  given: Message,
): Promise<Message & { crossings: Crossing[] }> {
  const { directory, ledger, lanes } = engine
  const { sessionId } = caller
  checkText(engine, given.text)
  const to = given.to.trim() === USER ? USER : (await directory.resolve(given.to)).id
  const { extras, crossings: further } = await beforeSend(engine, sessionId, given.extras)
  const message = { ...given, to, extras }
  await lanes.caughtUp(sessionId)
  const purpose = { relayId: ledger.turns.get(sessionId)?.relayId ?? null }
  const goesBack = requestFrom(engine, purpose, to) !== undefined
  if (goesBack) await beforeOutcome(engine, repliedBy(engine, purpose, message))
  const guarded = to !== USER && to !== sessionId && !goesBack
  const crossings = [...(guarded ? await directory.crossings(sessionId, to) : []), ...further]
  return { ...message, crossings: [...new Map(crossings.map(each => [JSON.stringify(each), each])).values()] }
}

function requestToAnswer({ ledger }: Transaction, sender: Sender, relayId: string | undefined): RelayRow {
  const request = relayId === undefined ? relayAt(ledger, sender.relayId) : ledger.relays.get(relayId.trim())
  const isOwn = request?.target === sender.sessionId && isRequest(request)
  if (!request || !isOwn || (isOpen(request) && !hasBeenRead(request))) {
    const cause =
      relayId === undefined ? 'This turn works for no request' : `You have not been given a request ${relayId}`
    throw new HiveError(
      'NO_TASK',
      `${cause}, so there is nothing to reply to. To tell another session something, send to it.`,
    )
  }
  const gaveUp = errorOf(request)?.code === 'TASK_FAILED'
  if (isOpen(request) || (isVoid(request) && !gaveUp)) return request
  throw new HiveError(
    'ALREADY_ENDED',
    `Request ${request.id} has its reply already. To add to it, send its sender a notice.`,
  )
}

export function createCalls(engine: Engine, shown: Shown): Pick<Relays, 'send' | 'reply' | 'spawn' | 'purposeOf'> {
  const { ledger, config, clock, news, run } = engine
  const waiters = new Map<string, { finish(end: WaitEnd): void; giveUp(result: 'timeout' | 'unloaded'): void }>()
  const inCallOrder = new KeyedMutex()
  const waiterKey = ({ sessionId, callId }: Pick<Caller, 'sessionId' | 'callId'>): string => `${sessionId} ${callId}`
  news.on('wait-over', end => waiters.get(waiterKey(end))?.finish(end))
  news.on('closing', () => {
    for (const { giveUp } of waiters.values()) giveUp('unloaded')
  })

  /** Waits by call and not by relay, because a retry puts another relay in its place. */
  async function waitForOutcome(caller: Caller): Promise<WaitEnd> {
    const { promise, resolve: finish, reject } = Promise.withResolvers<WaitEnd>()
    const giveUp = (result: 'timeout' | 'unloaded'): void => {
      try {
        run(tx => {
          const request = ledger.relays.waitedOnBy(caller.sessionId).find(relay => relay.callId === caller.callId)
          if (request) giveUpWait(tx, request, result)
        })
      } catch (fault) {
        reject(fault)
      }
    }
    const abort = (): void => {
      reject(caller.signal?.reason)
      giveUp('timeout')
    }
    const cancelTimer = clock.after(config.waitTimeoutMs, () => giveUp('timeout'))
    caller.signal?.addEventListener('abort', abort)
    waiters.set(waiterKey(caller), { finish, giveUp })
    try {
      return await promise
    } finally {
      cancelTimer()
      caller.signal?.removeEventListener('abort', abort)
      waiters.delete(waiterKey(caller))
    }
  }

  return {
    async send(caller, message) {
      let waiting: Promise<WaitEnd> | undefined
      const { relay, ...sent } = await inCallOrder.run(caller.sessionId, async () => {
        const outgoing = {
          ...(await prepare(engine, caller, typeof message === 'function' ? await message() : message)),
          callId: caller.callId,
          rootCallId: caller.rootCallId,
        }
        return runAs(engine, caller, (tx, sender) => {
          const stored = send(tx, sender, outgoing)
          if (stored.relay.delivery.kind === 'blocking') ledger.afterCommit(() => (waiting = waitForOutcome(caller)))
          return stored
        })
      })
      if (!waiting) return { ...sent, relay: shown.relay(relay.id) }
      const { relayId, result } = await waiting
      return { ...sent, relay: shown.relay(relayId), waited: result }
    },

    async reply(caller, given) {
      const { text, relayId } = given
      checkText(engine, text)
      await beforeOutcome(engine, await runAs(engine, caller, (tx, sender) => requestToAnswer(tx, sender, relayId)))
      const { id } = await runAs(engine, caller, (tx, sender) => {
        const request = requestToAnswer(tx, sender, relayId)
        answer(tx, request, given)
        return request
      })
      return shown.relay(id)
    },

    async spawn(caller, title, create) {
      const chainId = await runAs(engine, caller, (tx, sender) => reserveSpawn(tx, sender, title))
      if (!chainId) {
        throw new HiveError(
          'CHAIN_LIMIT',
          'This chain has used its allowance (maxChainRelays or maxChainTokens), so no session was created. The person has been asked for more. Use a session that exists, or end your turn.',
        )
      }
      try {
        return await create()
      } catch (fault) {
        run(tx => refundSpawn(tx, chainId))
        throw fault
      }
    },

    purposeOf: caller =>
      runAs(engine, caller, (_tx, { chainId, relayId }) =>
        isVoid(relayAt(ledger, relayId)) ? { chainId: null, relayId: null } : { chainId, relayId },
      ),
  }
}
