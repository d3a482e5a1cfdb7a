// Sending from the dashboard, the command and the API: several targets at once, and at most once for each key.

import { createHash } from 'node:crypto'
import { HiveError } from '../../lib/contract/errors.ts'
import type { Relay, SendRelays } from '../../lib/contract/relays.ts'
import type { RelayRow } from '../ledger/relays.ts'
import { prepare, runAs } from './calls.ts'
import type { Engine } from './engine.ts'
import { correct } from './rules/control.ts'
import { launch, send, type Task } from './rules/send.ts'
import type { Caller, Relays, Shown } from './types.ts'

function textsOf({ to, text, texts }: SendRelays): string[] {
  if (text !== undefined && texts === undefined) return to.map(() => text)
  if (text === undefined && texts?.length === to.length) return texts
  throw new HiveError('INVALID_ARGUMENT', 'Give either "text", or "texts" with one entry for each of "to".')
}

/** A request with only the fields of format 1 has the fingerprint that it had there. */
function fingerprintOf({ to, text, texts, mode = 'followup', expectReply = true, ...rest }: SendRelays): string {
  const added = Object.entries(rest).filter(([, value]) => value !== undefined)
  return createHash('sha256')
    .update(JSON.stringify([to, text ?? texts, mode, expectReply, ...added.sort()]))
    .digest('hex')
}

export function createLaunches(engine: Engine, shown: Shown): Pick<Relays, 'launch'> {
  const { ledger, directory, liveTurns, run } = engine

  async function tasksOf(request: SendRelays): Promise<Task[]> {
    const texts = textsOf(request)
    const tasks: Task[] = []
    for (const [index, name] of request.to.entries()) {
      const { id, shared } = await directory.resolve(name)
      const task = { target: id, text: texts[index] as string, extras: request }
      if (shared || !tasks.some(({ target, text }) => target === task.target && text === task.text)) tasks.push(task)
    }
    return tasks
  }

  type Once = (store: () => RelayRow[]) => string[]

  /** A session's shell sends as that session would by tool. With `wait`, the call that runs the shell blocks. */
  async function sendFromShell(caller: Caller, request: SendRelays, once: Once): Promise<string[]> {
    const { mode = 'followup', expectReply = true, wait, maxTokens } = request
    const texts = textsOf(request)
    const how = { via: 'api', mode, expectReply, wait, maxTokens, extras: request } as const
    const messages = await Promise.all(
      request.to.map((to, index) => prepare(engine, caller, { ...how, to, text: texts[index] as string })),
    )
    return runAs(engine, caller, (tx, sender) => {
      const callId = (sender.turn && !caller.workId && liveTurns.get(caller.sessionId)?.calls.at(-1)) || null
      return once(() => messages.map(message => send(tx, sender, { ...message, callId, rootCallId: callId }).relay))
    })
  }

  return {
    async launch(request, { idempotencyKey, caller } = {}): Promise<Relay[]> {
      const { mode = 'followup', expectReply = true, maxTokens } = request
      const fingerprint = fingerprintOf({ ...request, wait: undefined })
      const earlier = (): string[] | undefined => {
        const made = idempotencyKey === undefined ? undefined : ledger.launches.get(idempotencyKey)
        if (!made || made.fingerprint === fingerprint) return made?.relayIds
        throw new HiveError(
          'IDEMPOTENCY_CONFLICT',
          'This idempotency key was used for another task or other targets. Use a new key.',
        )
      }
      // The same request may come in again while the names are looked up.
      const once: Once = store => {
        const repeated = earlier()
        if (repeated) return repeated
        const relays = store()
        const made = { chainId: (relays[0] as RelayRow).chainId, relayIds: relays.map(relay => relay.id) }
        if (idempotencyKey !== undefined) ledger.launches.add({ idempotencyKey, fingerprint, ...made })
        return made.relayIds
      }
      const sendAsPerson = (tasks: Task[]): string[] =>
        run(tx =>
          once(() => {
            const corrected = request.corrects && tasks.length === 1 && correct(tx, tasks[0] as Task)
            return corrected ? [corrected] : launch(tx, tasks, { mode, expectReply, maxTokens })
          }),
        )
      const ids =
        earlier() ?? (caller ? await sendFromShell(caller, request, once) : sendAsPerson(await tasksOf(request)))
      return ids.map(id => shown.relay(id))
    },
  }
}
