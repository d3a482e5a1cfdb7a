// Asks another host and waits for its answer. Nothing is stored on the way: a host that is away cannot be asked.

import type { Msg } from '@nats-io/transport-node'
import { z } from 'zod'
import { HiveError, messageOf } from '../../../lib/contract/errors.ts'
import type { Line } from './broker.ts'
import type { Context } from './context.ts'
import { jsonOf, VERSION } from './messages.ts'

const Asked = z.object({ version: z.literal(VERSION), question: z.unknown() })
type Answered = { answer: unknown } | { refusal: string }

export function unreachable({ presence, broker }: Context, host: string, mayHaveActed = false): HiveError {
  const seenAt = presence.peers.get(host)?.seenAt
  const away = `Host "${host}" is away${seenAt ? `; it was last seen at ${new Date(seenAt).toISOString()}` : ''}.`
  const cause = broker.line() ? away : `This host has no connection to the broker, and so none to host "${host}".`
  const message = mayHaveActed
    ? `Host "${host}" did not answer in time. Look whether it acted before you try again.`
    : `${cause} Nothing was changed. Try again when it is back.`
  return new HiveError('HOST_UNREACHABLE', message)
}

export async function ask<Answer>(context: Context, host: string, question: unknown, timeout: number): Promise<Answer> {
  const { broker, presence } = context
  const line = broker.line()
  if (!line || !presence.isOnline(host)) throw unreachable(context, host)
  let answered: Answered
  try {
    const { data } = await line.nats.request(line.names.calls(host), await line.pack({ version: VERSION, question }), {
      timeout,
    })
    answered = JSON.parse(String(await line.unpack(data)))
  } catch (fault) {
    const nobodyListens = /no responders/i.test(messageOf(fault))
    if (nobodyListens) presence.markAway(host)
    throw unreachable(context, host, !nobodyListens)
  }
  if ('answer' in answered) return answered.answer as Answer
  throw new HiveError('HOST_UNREACHABLE', `Host "${host}" cannot answer: ${answered.refusal}`)
}

export function answerCalls({ self }: Context, line: Line, answer: (question: unknown) => Promise<unknown>): void {
  async function respond(message: Msg): Promise<void> {
    const asked = Asked.safeParse(jsonOf((await line.unpack(message.data)) ?? message.data)).data
    const answered: Answered = asked
      ? await answer(asked.question).then(
          given => ({ answer: given }),
          fault => ({ refusal: messageOf(fault) }),
        )
      : { refusal: `it reads messages of version ${VERSION} only. Run the same version of Session Hive on both.` }
    message.respond(await line.pack(answered))
  }
  // Not awaited, so that a slow answer holds up no other.
  line.follow(line.nats.subscribe(line.names.calls(self)), message => void respond(message).catch(line.fail))
}
