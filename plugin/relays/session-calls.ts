// The operations that a session calls from a turn. What needs the host is found out first; then one rule runs.

import { resolve } from 'node:path'
import { HiveError } from '../../lib/contract/errors.ts'
import { USER } from '../../lib/contract/vocabulary.ts'
import type { ToolCall } from '../host/host.ts'
import { MAX_DELAY_MS } from './alarm.ts'
import { crossingsBetween, workspaceCrossing } from './crossings.ts'
import type { Engine, EngineNeeds } from './engine.ts'
import { checkText } from './rules/admitting.ts'
import { turnRowOf } from './rules/causes.ts'
import { countSpawn, goesBack, maySpawn, send } from './rules/sending.ts'
import { giveUpWait } from './rules/waits.ts'
import type { RelayHistory, Relays, WaitResult } from './types.ts'

type Needs = EngineNeeds & { history: RelayHistory }
type WaitEnd = { relayId: string; result: WaitResult }

function refuseSubagent(call: ToolCall): void {
  if (!call.subagent) return
  throw new HiveError('SUBAGENT', 'A subagent cannot send to or start sessions. Report to your parent, which can.')
}

export function createSessionCalls(needs: Needs, engine: Engine): Pick<Relays, 'send' | 'spawn' | 'causeOf'> {
  const { host, ledger, sessions, history, config } = needs
  const { run } = engine
  const waiters = new Map<string, (end: WaitEnd) => void>()
  const waiterKey = ({ sessionId, callId }: Pick<ToolCall, 'sessionId' | 'callId'>): string => `${sessionId} ${callId}`
  engine.news.on('wait-over', end => waiters.get(waiterKey(end))?.(end))

  /** Waits by call and not by relay, because a retry puts another relay in its place. */
  async function waitForOutcome(call: ToolCall): Promise<WaitEnd> {
    const { promise, resolve: finish, reject } = Promise.withResolvers<WaitEnd>()
    const giveUp = (): void => {
      try {
        run(step => {
          const request = ledger.relays.waitedOnBy(call.sessionId).find(relay => relay.callId === call.callId)
          if (request) giveUpWait(step, request, 'timeout')
        })
      } catch (fault) {
        reject(fault)
      }
    }
    const signal = AbortSignal.any([call.signal, engine.signal])
    const abort = (): void => {
      reject(signal.reason)
      giveUp()
    }
    const timer = setTimeout(giveUp, Math.min(config.waitTimeoutMs, MAX_DELAY_MS))
    signal.addEventListener('abort', abort)
    waiters.set(waiterKey(call), finish)
    try {
      return await promise
    } finally {
      clearTimeout(timer)
      signal.removeEventListener('abort', abort)
      waiters.delete(waiterKey(call))
    }
  }

  const calls: ReturnType<typeof createSessionCalls> = {
    async send(call, message) {
      refuseSubagent(call)
      checkText(needs, message.text)
      const target = message.to.trim() === USER ? undefined : await sessions.resolve(message.to)
      const to = target?.id ?? USER
      const live = await engine.turnOf(call.sessionId)
      const guarded = target && to !== call.sessionId && !goesBack(ledger, call.sessionId, to)
      const crossings = guarded ? await crossingsBetween(needs, await sessions.resolve(call.sessionId), target) : []
      call.signal.throwIfAborted()
      const { callId, rootCallId } = call
      const { relay, ...sent } = run(step => send(step, live, { ...message, to, callId, rootCallId, crossings }))
      if (!relay.waitCallId) return { ...sent, relay: history.relay(relay.id) }

      const { relayId, result } = await waitForOutcome(call)
      // The request that released this wait needs a turn of its own.
      if (result === 'released' && !host.headless) call.concludeTurn()
      return { ...sent, relay: history.relay(relayId), waited: result }
    },

    async spawn(call, { task, cwd: folder, ...spec }) {
      refuseSubagent(call)
      if (task !== undefined) checkText(needs, task)
      const creator = await sessions.resolve(call.sessionId)
      const cwd = resolve(creator.cwd, folder ?? '.')
      if (cwd !== creator.cwd) workspaceCrossing(needs, creator.cwd, cwd)
      const live = await engine.turnOf(call.sessionId)
      if (!run(step => maySpawn(step, live, spec.title))) {
        throw new HiveError(
          'CHAIN_LIMIT',
          'This chain has used its allowance (maxChainRelays or maxChainTokens), so no session was created. The person has been asked for more. Use a session that exists, or end your turn.',
        )
      }
      const preset = spec.preset ?? creator.preset ?? undefined
      const session = await sessions.create({ ...spec, cwd, preset, permissionsOf: creator.id })
      run(step => countSpawn(step, live, spec.title))
      if (task === undefined) return { session, relay: null }
      const first = { to: session.id, text: task, via: 'spawn_session', mode: 'followup', expectReply: true } as const
      return { session, relay: (await calls.send(call, first)).relay }
    },

    async causeOf(call) {
      if (call.subagent) return { chainId: null, causeId: null }
      const live = await engine.turnOf(call.sessionId)
      const { chainId, causeId } = run(step => turnRowOf(step, live))
      return causeId && ledger.relays.need(causeId).voided ? { chainId: null, causeId: null } : { chainId, causeId }
    },
  }
  return calls
}
