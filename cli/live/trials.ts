// What `doctor --live` tries. Each trial has sessions of its own, and asks as little of the model as it can.

import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import type { HiveClient, InboxItem, Relay, SendRelays } from '../../lib/api/index.ts'
import type { Stage } from './stage.ts'
import { type Call, Miss, modelMiss, Task, taskText, Unproven } from './task.ts'

type Props = { api: HiveClient; stage: Stage; signal: AbortSignal }

export type Trial = {
  name: string
  /** What a pass shows. */
  shows: string
  tools: string[]
  /** It writes files, which it never does in a folder of the person's. */
  needsOwnFolder?: boolean
  /** Throws a `Miss` where it fails. */
  run(props: Props): Promise<void>
}

const ASK: Call = {
  tool: 'render',
  args: { title: 'Self-test: answers itself', html: `<button onclick="dshSurface.submit(true, 'OK')">OK</button>` },
}

const SHORTEST_WATCH_MS = 1000

/** Less than any step costs, and then enough for the one that ends the turn. */
const [TINY_BUDGET, FURTHER_BUDGET] = [1e-9, 1]

const CHECK_OUTPUT = 'This check fails once on purpose. Use no tool. Just write the word: done'
const FAILS_ONCE = `test -e checked || { touch checked; echo '${CHECK_OUTPUT}'; exit 3; }`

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

/** Sends a task of two steps with a limit that the first one spends, and gives the hold that keeps back the second. */
async function park(props: Props, name: string, limit: Partial<SendRelays>): Promise<{ task: Task; hold: InboxItem }> {
  const { api, stage, signal } = props
  const sessionId = await stage.newSession(name)
  const spent = async (): Promise<number> => (await api.getSession(sessionId, { signal })).tokens
  const task = await Task.send(props, sessionId, [{ tool: 'list_relays', args: {} }], limit)
  const hold = await task.meanwhile('The task was not parked', () => task.openItem('hold'))
  await task.assertCallsMade()
  // Only time can show that no step runs: twice what the first one took.
  const before = await spent()
  await sleep(Math.max(SHORTEST_WATCH_MS, 2 * (hold.createdAt - task.relay.createdAt)), undefined, { signal })
  check(
    (await spent()) === before,
    'The model took another step past the limit. This DSH does not enforce limits within a turn.',
  )
  return { task, hold }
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
      const { task, hold } = await park(props, 'token limit', { maxTokens: 1 })
      await props.api.answerItem(hold.id, { decision: 'allow' }, { signal: props.signal })
      await task.replied()
    },
  },
  {
    name: 'budget',
    shows: 'A step was priced, and the task past its budget was parked until it was given more.',
    tools: ['list_relays'],
    async run(props) {
      const { task, hold } = await park(props, 'budget', { budget: TINY_BUDGET })
      check(hold.kind === 'hold' && hold.detail.reason === 'budget', 'The task was parked, but not for its budget.')
      const { unpriced, unknown } = hold.detail
      const amount = unpriced ? undefined : FURTHER_BUDGET
      await props.api.answerItem(hold.id, { decision: 'allow', amount }, { signal: props.signal })
      await task.replied()
      if (!unpriced) return
      const cause = unknown ? 'Its provider reports no use.' : 'Give it a price in the "prices" setting.'
      throw new Unproven(`A budget cannot count this model, so work with one stops and asks you. ${cause}`)
    },
  },
  {
    name: 'check',
    shows: 'A check failed in the sandbox, its output reached the model, and the second attempt passed.',
    tools: [],
    needsOwnFolder: true,
    async run(props) {
      const { api, stage, signal } = props
      const task = await Task.send(props, await stage.newSession('check'), [], { check: FAILS_ONCE, attempts: 2 })
      await task.replied()
      const { items: runs } = await api.listChecks(task.relay.id, {}, { signal })
      check(runs.map(({ exitCode }) => exitCode).join() === '3,0', "The check's exit status was not read.")
      check(
        runs[0]?.output.includes(CHECK_OUTPUT) &&
          (await task.transcript()).some(({ kind, text }) => kind === 'mail' && text.includes(`\n${CHECK_OUTPUT}`)),
        "The check's output never reached the model.",
      )
    },
  },
  {
    name: 'landing',
    shows: "Work from a worktree passed its check, landed on a plan's branch, and was merged.",
    tools: [],
    needsOwnFolder: true,
    async run({ api, stage, signal }) {
      const project = await stage.newProject()
      // The shell of `minimal` takes a command alone.
      const description = stage.worker.preset === 'minimal' ? {} : { description: 'Write a file' }
      const calls = [{ tool: 'bash', args: { command: 'echo done > done.txt', ...description } }]
      const relay = await project.run({ text: taskText(calls), check: 'test -s done.txt' }, stage.worker)
      await new Task(api, signal, calls, relay).replied()
      check((await project.git('ls-tree', 'main')) === '', 'The work reached the base before it was merged.')
      await project.merge({ signal })
      check((await project.git('ls-tree', 'main')).includes('done.txt'), 'The merge did not bring the work.')
    },
  },
]
