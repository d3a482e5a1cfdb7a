// What `doctor --live` tries. Each trial has sessions of its own, and asks as little of the model as it can.

import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import type { HiveClient, Relay } from '../../lib/api/index.ts'
import type { Stage } from './stage.ts'
import { type Call, Miss, modelMiss, Task, taskText } from './task.ts'

type Props = { api: HiveClient; stage: Stage; signal: AbortSignal }

export type Trial = {
  name: string
  /** What a pass shows. */
  shows: string
  tools: string[]
  /** Throws a `Miss` where it fails. */
  run(props: Props): Promise<void>
}

const ASK: Call = {
  tool: 'render',
  args: { title: 'Self-test: answers itself', html: `<button onclick="dshSurface.submit(true, 'OK')">OK</button>` },
}

const SHORTEST_WATCH_MS = 1000

function check(holds: unknown, otherwise: string): asserts holds {
  if (!holds) throw new Miss('host', otherwise)
}

/** Has a new session hand a task to each of `count` others, and gives those relays and the mail that came back. */
async function handOut(
  props: Props,
  name: string,
  count: number,
): Promise<{ sent: Relay[]; mail: string[]; atOnce: boolean }> {
  const { api, stage, signal } = props
  const calls: Call[] = []
  for (let number = 1; number <= count; number++) {
    const sessionId = await stage.newSession(`${name}, worker ${number}`)
    calls.push({ tool: 'send_to_session', args: { sessionId, message: taskText([]) } })
  }
  const task = await Task.send(props, await stage.newSession(name), calls)
  await task.replied()
  const sent = (await api.listRelays({ from: task.relay.to }, { signal })).items
  if (sent.length !== count) throw modelMiss(`The model sent ${sent.length} tasks, though it was asked for ${count}.`)
  check(
    sent.every(({ state }) => state === 'replied'),
    'A task between sessions got no reply.',
  )
  const entries = (await task.transcript()).filter(({ kind }) => kind === 'mail' || kind === 'tool').slice(1)
  const mail = entries.filter(({ kind }) => kind === 'mail').map(({ text }) => text)
  return { sent, mail, atOnce: entries.slice(0, count).every(({ kind }) => kind === 'tool') }
}

export const TRIALS: Trial[] = [
  {
    name: 'plain text',
    shows: 'A task was answered in plain text.',
    tools: [],
    async run(props) {
      await (await Task.send(props, await props.stage.newSession('plain text'), [])).replied()
    },
  },
  {
    name: 'reply tool',
    shows: 'A task was answered with the reply tool.',
    tools: ['reply'],
    async run(props) {
      const task = await Task.send(props, await props.stage.newSession('reply'), [
        { tool: 'reply', args: { text: 'pong' } },
      ])
      check(/pong/i.test(await task.replied()), 'The text given to the reply tool did not become the reply.')
    },
  },
  {
    name: 'delegation',
    shows: 'The model handed a task to another session, and read the reply.',
    tools: ['send_to_session'],
    async run(props) {
      const { sent, mail } = await handOut(props, 'delegation', 1)
      check(
        mail.some(text => sent.every(({ id }) => text.includes(id))),
        'The reply never reached the sender.',
      )
    },
  },
  {
    name: 'digest',
    shows: 'Two replies came back in one message.',
    tools: ['send_to_session'],
    async run(props) {
      const { sent, mail, atOnce } = await handOut(props, 'digest', 2)
      if (!atOnce) throw modelMiss('The model sent its two tasks in two steps, though it was asked for one.')
      check(mail.length === 1 && sent.every(({ id }) => mail[0]?.includes(id)), 'The replies were not gathered.')
    },
  },
  {
    name: 'cancel',
    shows: 'Cancelling a task stopped its turn.',
    tools: ['render'],
    async run(props) {
      const { api, stage, signal } = props
      // A page that waits keeps the turn open for as long as we need, at no cost.
      const task = await Task.send(props, await stage.newSession('cancel'), [ASK])
      await task.meanwhile('No page was shown', () => task.openItem('page'))
      const { state } = await api.cancelRelay(task.relay.id, { signal })
      check(state === 'cancelled', `The task is ${state} after its cancel.`)
      await task.until(
        'The turn did not stop',
        async () => (await api.getSession(task.relay.to, { signal })).status === 'idle',
      )
    },
  },
  {
    name: 'page',
    shows: 'A page was shown, and its answer reached the model.',
    tools: ['render'],
    async run(props) {
      const { api, stage, signal } = props
      const task = await Task.send(props, await stage.newSession('page'), [ASK])
      const { id } = await task.meanwhile('No page was shown', () => task.openItem('page'))
      check((await api.getPage(id, { signal })).html.includes('submit'), 'The page was stored without its button.')
      const word = randomUUID()
      await api.answerItem(id, { data: word, summary: 'Answered by session-hive doctor' }, { signal })
      await task.replied()
      check(
        (await task.transcript()).some(({ tool }) => tool?.result?.includes(word)),
        'The answer never reached the model.',
      )
    },
  },
  {
    name: 'token limit',
    shows: 'A task past its tokens was parked before its next step, and went on when allowed.',
    tools: ['list_relays'],
    async run(props) {
      const { api, stage, signal } = props
      const sessionId = await stage.newSession('token limit')
      const spent = async (): Promise<number> => (await api.getSession(sessionId, { signal })).tokens
      const task = await Task.send(props, sessionId, [{ tool: 'list_relays', args: {} }], { maxTokens: 1 })
      const hold = await task.meanwhile('The task was not parked', () => task.openItem('hold'))
      await task.assertCallsMade()
      // Only time can show that no step runs: twice what the first one took.
      const before = await spent()
      await sleep(Math.max(SHORTEST_WATCH_MS, 2 * (hold.createdAt - task.relay.createdAt)), undefined, { signal })
      check(
        (await spent()) === before,
        'The model took another step past the limit. This DSH does not enforce limits within a turn.',
      )
      await api.answerItem(hold.id, { decision: 'allow' }, { signal })
      await task.replied()
    },
  },
]
