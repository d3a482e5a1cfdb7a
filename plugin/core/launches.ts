// Sending from the dashboard, the command and the API: several targets at once, and at most once for each key.

import { HiveError } from '../../lib/contract/errors.ts'
import type { Relay, SendRelays } from '../../lib/contract/relays.ts'
import { USER } from '../../lib/contract/vocabulary.ts'
import type { RelayRow } from '../ledger/relays.ts'
import { beforeSend, prepare, runAs } from './calls.ts'
import type { Engine } from './engine.ts'
import { idempotent } from './idempotency.ts'
import { correct } from './rules/control.ts'
import { launch, send, type Task } from './rules/send.ts'
import type { Caller, Relays, Shown } from './types.ts'

function textsOf({ to, text, texts }: SendRelays): string[] {
  if (text !== undefined && texts === undefined) return to.map(() => text)
  if (text === undefined && texts?.length === to.length) return texts
  throw new HiveError('INVALID_ARGUMENT', 'Give either "text", or "texts" with one entry for each of "to".')
}

/** What makes two requests the same: not their field order, a default that is spelled out, or who waits. Its hash is stored. */
function identityOf({ to, text, texts, mode = 'followup', expectReply = true, wait, ...rest }: SendRelays): unknown[] {
  const given = Object.entries(rest).filter(([, value]) => value !== undefined)
  return [to, text ?? texts, mode, expectReply, ...given.sort()]
}

export function createLaunches(engine: Engine, shown: Shown): Pick<Relays, 'launch'> {
  const { ledger, directory, liveTurns, run } = engine
  const once = idempotent(ledger, 'relays')

  async function tasksOf(request: SendRelays): Promise<Task[]> {
    const texts = textsOf(request)
    const { extras } = await beforeSend(engine, USER, request)
    const tasks: Task[] = []
    for (const [index, name] of request.to.entries()) {
      const { id, shared } = await directory.resolve(name)
      const task = { target: id, text: texts[index] as string, extras }
      if (shared || !tasks.some(({ target, text }) => target === task.target && text === task.text)) tasks.push(task)
    }
    return tasks
  }

  /** Runs in the transaction that stored the relays, and gives their ids. */
  type Stored = (relays: RelayRow[]) => string[]

  /** A session's shell sends as that session would by tool. With `wait`, the call that runs the shell blocks. */
  async function sendFromShell(caller: Caller, request: SendRelays, stored: Stored): Promise<string[]> {
    const { mode = 'followup', expectReply = true, wait, maxTokens } = request
    const texts = textsOf(request)
    const how = { via: 'api', mode, expectReply, wait, maxTokens, extras: request } as const
    const messages = await Promise.all(
      request.to.map((to, index) => prepare(engine, caller, { ...how, to, text: texts[index] as string })),
    )
    return runAs(engine, caller, (tx, sender) => {
      const callId = (sender.turn && !caller.workId && liveTurns.get(caller.sessionId)?.calls.at(-1)) || null
      return stored(messages.map(message => send(tx, sender, { ...message, callId, rootCallId: callId }).relay))
    })
  }

  async function sendAsPerson(request: SendRelays, stored: Stored): Promise<string[]> {
    const { mode = 'followup', expectReply = true, maxTokens } = request
    const tasks = await tasksOf(request)
    return run(tx => {
      const corrected = request.corrects && tasks.length === 1 && correct(tx, tasks[0] as Task)
      return stored(corrected ? [corrected] : launch(tx, tasks, { mode, expectReply, maxTokens }))
    })
  }

  return {
    async launch(request, { idempotencyKey, caller } = {}): Promise<Relay[]> {
      const ids = await once(idempotencyKey, identityOf(request), remember => {
        const stored: Stored = relays =>
          remember(
            relays.map(relay => relay.id),
            relays[0]?.chainId,
          )
        return caller ? sendFromShell(caller, request, stored) : sendAsPerson(request, stored)
      })
      return ids.map(id => shown.relay(id))
    },
  }
}
