// Why this host has no connection to the broker, in words that name the cause and the fix.

import { JetStreamApiError } from '@nats-io/jetstream'
import { ProtocolError } from '@nats-io/transport-node'
import { messageOf } from '../../../lib/contract/errors.ts'
import type { BrokerState } from '../../../lib/contract/hosts.ts'

/** A reason not to join that is told as it is. */
export class Refusal extends Error {
  readonly state: BrokerState['state']

  constructor(state: BrokerState['state'], message: string) {
    super(message)
    this.state = state
  }
}

/** JetStream's code for a request of an account that may not use it. */
const NOT_ENABLED_FOR_ACCOUNT = 10039

/** For a failure of the first request to JetStream. The client does not export the class of its own error. */
export function refuseWithoutJetStream(fault: Error): never {
  const isOff =
    fault.name === 'JetStreamNotEnabled' ||
    (fault instanceof JetStreamApiError && fault.code === NOT_ENABLED_FOR_ACCOUNT)
  throw isOff
    ? new Refusal('no-jetstream', "The broker has JetStream off for this host's account. Enable it there.")
    : fault
}

/** The broker's own "no", which the client may have wrapped in an error of its own. */
function answerIn(fault: unknown): JetStreamApiError | ProtocolError | undefined {
  if (fault instanceof JetStreamApiError || fault instanceof ProtocolError) return fault
  return fault instanceof Error ? answerIn(fault.cause) : undefined
}

/** `secret` is the password or token, which no reason may show. */
export function stateAfter(fault: unknown, address: string, secret: string | undefined): BrokerState {
  if (fault instanceof Refusal) return { state: fault.state, address, reason: fault.message }
  const answer = answerIn(fault)
  const words = messageOf(answer ?? fault)
  const cause = secret ? words.replaceAll(secret, '***') : words
  if (/authoriz|authentic|permission/i.test(cause)) {
    const reason = `The broker at ${address} refuses this host (${cause}). Check the user and password in nats.url, or nats.credsFile, and what that user may publish and subscribe to.`
    return { state: 'unauthorized', address, reason }
  }
  if (/certificate|\btls\b/i.test(cause)) {
    const reason = `There is no secure connection to the broker at ${address} (${cause}). Check its certificate, and nats.caFile.`
    return { state: 'unreachable', address, reason }
  }
  if (answer) {
    const reason = `The broker at ${address} refuses what this host needs (${cause}). Check the limits of the broker and of this host's account, and nats.replicas.`
    return { state: 'refused', address, reason, cause }
  }
  // A full broker says so and hangs up at once, and the client often misses its words.
  if (/EPIPE|ECONNRESET/.test(cause)) {
    const reason = `The broker at ${address} hung up (${cause}). It does so when it stops, or has its maximum connections. Look at its log.`
    return { state: 'unreachable', address, reason }
  }
  const reason = `The broker at ${address} does not answer (${cause}). Check that nats-server runs there. Work on this host goes on, and the rest waits.`
  return { state: 'unreachable', address, reason }
}
