import { randomUUID } from 'node:crypto'
import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { launch, relay } from '../relays/helpers.ts'
import { call, eventually, expect, type TestHost, type TestSession, withUsage } from '../support/index.ts'

export const reply = (text: string, status?: string) => call('reply', { text, status })

/** A label holds a text's first 40 characters, so this mark shows only where the text itself is given. */
export const marked = (mark: string) => `A message with enough words to outlast its label: <${mark}>`

/** A background job that runs until it is told to finish, or its folder is gone. */
export const namedJob = ({ cwd }: TestSession, name: string) => ({
  start: call('bash', {
    command: `while [ -d "$PWD" ] && [ ! -e ${name} ]; do sleep 0.05; done`,
    description: `Wait for ${name}`,
    run_in_background: true,
  }),
  finish: () => writeFile(join(cwd, name), ''),
})

/** Runs a task of another chain from start to end. Work that was free to move has moved by then. */
export async function runOtherWork(host: TestHost) {
  const bystander = await host.session(`Bystander ${randomUUID().slice(0, 8)}`)
  bystander.always(withUsage('Done.', { input: 1, output: 1 }))
  await launch(host, bystander, 'Other work')
  await relay(host, bystander, 'Other work', 'replied')
}

export const holdsOfChain = async (host: TestHost, chainId: string) =>
  (await host.api.listInbox({ kind: 'hold', limit: 500 })).items.filter(item => item.chainId === chainId)

export const holdOfChain = (host: TestHost, chainId: string) =>
  eventually(
    async () => (await holdsOfChain(host, chainId))[0],
    () => 'The chain was never held',
  )

export const expectBlocker = (host: TestHost, id: string, blocker: object) =>
  expect.poll(() => host.api.getRelay(id)).toMatchObject({ blocker })

export const TOKEN_LIMIT = 50_000
export const TOKENS_A_STEP = 12_000
/** The fifth step passes the limit. */
export const STEPS_TO_LIMIT = 5

/** A model that calls a tool seven times and then concludes. */
export function costlyLoop(tool = (step: number) => call('write', { file_path: `${step}.txt`, content: 'Done' })) {
  const loop = {
    steps: 0,
    step: () =>
      withUsage(++loop.steps <= 7 ? tool(loop.steps) : 'The loop is over.', {
        input: TOKENS_A_STEP - 1000,
        output: 1000,
      }),
  }
  return loop
}
