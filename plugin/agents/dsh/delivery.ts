// Puts mail into a live session's queue, and takes turns and mail back.

import type { Agent } from './dsh.ts'
import type { ActivityOf } from './events.ts'
import { flushSession } from './flush.ts'
import type { Host } from './host.ts'
import { eventsOf } from './logs.ts'
import { inputOf, isMail, PLUGIN, toMessage } from './messages.ts'
import type { Runtime } from './runtime.ts'

type Delivery = Pick<Host, 'cursor' | 'offer' | 'revoke' | 'flush' | 'abortTurn' | 'stop'> & {
  /** Cancels the running turn. What is queued stays, and runs. */
  cancelTurn(agent: Agent): void
}

function hasRead({ session }: Agent, messageId: string, since: number): boolean {
  if (since === session.seq - 1) return false
  // A position past the end was taken before a crash cut the log short, and says nothing of this log.
  const unseen = eventsOf(session).slice(since < session.seq ? since + 1 : 0)
  return unseen.some(event => event.type === 'user/message' && event.data.id === messageId)
}

/** DSH wakes only for a new message, so the last one is sent again: that keeps the order. */
function wakeQueue(agent: Agent): void {
  const queued = agent.inbox.nextTurn.at(-1)
  const message = queued ?? agent.inbox.nextStep.findLast(inputOf)
  if (!message || agent.status !== 'idle') return
  agent.inbox.remove(message.id)
  if (queued) agent.followup(message)
  else agent.steer(message)
}

export function createDelivery(runtime: Runtime, activityOf: ActivityOf): Delivery {
  const toWakeWhenIdle = new WeakSet<Agent>()
  /** Mail that left a queue unread. An edit or a change to a steer puts it straight back. */
  const discarded = new Set<string>()

  runtime.on('agent/status', ({ agent }) => {
    if (agent.status === 'idle' && toWakeWhenIdle.delete(agent)) runtime.defer(() => wakeQueue(agent))
  })
  runtime.on('agent/inbox/claimed', ({ agent }) => toWakeWhenIdle.delete(agent))
  runtime.on('agent/inbox/inserted', ({ message }) => discarded.delete(message.id))
  runtime.on('agent/inbox/discarded', ({ agent, message }) => {
    if (!isMail(message)) return
    discarded.add(message.id)
    setImmediate(() => {
      const removed = discarded.delete(message.id) && !runtime.closing && runtime.agents.get(agent.id) === agent
      if (removed) runtime.tell({ type: 'mail-removed', sessionId: agent.id, id: message.id })
    })
  })

  function cancelTurn(agent: Agent): void {
    toWakeWhenIdle.add(agent)
    agent.cancel({ kind: 'hook', reason: `Cancelled through ${PLUGIN}` }, { keepInbox: true })
  }

  return {
    cancelTurn,
    cursor: id => runtime.liveAgent(id).session.seq - 1,

    offer(id, mail, mode, since) {
      // It would only be thrown away. The next start finds it unread, and delivers it then.
      if (runtime.closing) return true
      const agent = runtime.liveAgent(id)
      const activity = activityOf(agent.session)
      if (activity.claimed.has(mail.id)) return true
      if (hasRead(agent, mail.id, since)) return false
      // Between a turn's end and idle, DSH has already looked at its queue for the last time.
      if (agent.status === 'running' && activity.reader.openTurn === null) toWakeWhenIdle.add(agent)
      agent.inbox.remove(mail.id)
      agent[mode](toMessage(mail, agent.session.header))
      return true
    },

    revoke(id, messageId) {
      const removed = runtime.agents.get(id)?.inbox.remove(messageId) ?? false
      discarded.delete(messageId)
      return removed
    },

    async flush(id) {
      const agent = runtime.agents.get(id)
      if (agent) await flushSession(runtime, agent.session)
    },

    abortTurn(id, turn) {
      const agent = runtime.agents.get(id)
      if (!agent) return
      const activity = activityOf(agent.session)
      if (activity.reader.openTurn === turn && !activity.personTyped) cancelTurn(agent)
    },

    async stop(id) {
      runtime.agents.get(id)?.cancel({ kind: 'user' }, { keepInbox: true })
    },
  }
}
