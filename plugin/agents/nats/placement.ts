// A cluster puts each short-lived consumer on one node, picked at random. For minutes after a node has died it still
// picks that one, and the request then gets no answer. So the request is hedged: made again while it is unanswered.

import type { NatsConnection } from '@nats-io/transport-node'

const HEDGE_MS = 400

/** Settles with the first answer to `create`. `discard` gets what later answers bring. */
export function createOnLiveNode<Consumer>(
  nats: Pick<NatsConnection, 'info'>,
  create: () => Promise<Consumer>,
  discard: (spare: Consumer) => unknown,
): Promise<Consumer> {
  if (!nats.info?.cluster) return create()
  return new Promise((resolve, reject) => {
    let isSettled = false
    const timer = setInterval(attempt, HEDGE_MS).unref()
    /** True for the first answer only. */
    function settle(): boolean {
      const isFirst = !isSettled
      isSettled = true
      clearInterval(timer)
      return isFirst
    }
    function attempt(): void {
      create()
        .then(consumer => (settle() ? resolve(consumer) : discard(consumer)))
        .catch(fault => settle() && reject(fault))
    }
    attempt()
  })
}
