import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { call, eventually, expect, type TestHost, type TestSession } from '../support/index.ts'

export const ask = (target: TestSession, message: string, more = {}) =>
  call('send_to_session', { sessionId: target.id, message, ...more })

/** A reply where `target` sent the task in hand, and a notice otherwise. */
export const tell = (target: TestSession, message: string) => ask(target, message, { expectReply: false })

export const notify = (target: TestSession, message: string, mode?: string) =>
  call('session_send', { session_id: target.id, message, mode })

export const delegate = (target: TestSession, prompt: string, wait?: boolean) =>
  call('session_delegate', { session_id: target.id, prompt, wait })

/** A background job that runs until it is told to finish, or its folder is gone. */
export const heldJob = ({ cwd }: TestSession) => ({
  start: call('bash', {
    command: 'while [ -d "$PWD" ] && [ ! -e go ]; do sleep 0.05; done',
    description: 'Wait for a file',
    run_in_background: true,
  }),
  finish: () => writeFile(join(cwd, 'go'), ''),
})

export const numbered = (name: string, count: number) => Array.from({ length: count }, (_, i) => `${name} ${i + 1}`)

export const occurrences = (texts: string[], part: string) => texts.join('\n').split(part).length - 1

/** Matches the fence around another session's words, which are its second group. */
export const FENCED = /<<(\w+)\n(.*)\n\1>>/s

/** Oldest first. */
export async function relaysOf(host: TestHost, query: { from?: string; to?: string; chain?: string }) {
  return (await host.api.listRelays({ ...query, limit: 500 })).items.reverse()
}

/** Waits until the relay whose text starts so is in that state. */
export async function relay(host: TestHost, target: TestSession, text: string, state: string) {
  let all = []
  return eventually(
    async () => {
      all = await relaysOf(host, { to: target.id })
      return all.find(one => one.text.startsWith(text) && one.state === state)
    },
    () => `No ${state} relay "${text}" in ${JSON.stringify(all.map(one => [one.label, one.state, one.error]))}`,
  )
}

export async function launch(host: TestHost, target: TestSession, text: string) {
  return (await host.api.sendRelays({ to: [target.id], text })).items[0]
}

export async function holdsOf(host: TestHost, ...sessions: TestSession[]) {
  const { items } = await host.api.listInbox({ kind: 'hold', limit: 500 })
  return items.filter(item => sessions.some(session => session.id === item.sessionId))
}

/** Waits for a hold on these sessions, and checks that it is the only one. */
export async function onlyHold(host: TestHost, ...sessions: TestSession[]) {
  await expect.poll(() => holdsOf(host, ...sessions)).toHaveLength(1)
  return (await holdsOf(host, ...sessions))[0]
}

const LAST_IN_LINE = 'A notice that queues behind all other mail'

/** Every input that the session was shown, once nothing more is on its way to it. */
export async function allInputs(host: TestHost, session: TestSession) {
  const { items } = await host.api.sendRelays({ to: [session.id], text: LAST_IN_LINE, expectReply: false })
  await expect.poll(async () => (await host.api.getRelay(items[0].id)).state).toBe('done')
  await expect.poll(async () => (await host.api.getSession(session.id)).status).toBe('idle')
  return session.inputs.filter(input => !input.includes(LAST_IN_LINE))
}

/** Runs one of the host's slash commands as the person. */
export const command = (host: TestHost, session: TestSession, line: string) =>
  host.rpc.call('commands/execute', { args: { agentId: session.id, line, images: [] } })
