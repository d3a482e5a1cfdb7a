import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { ScriptedModel } from '../../demo/model/index.ts'
import { thisSystem } from '../../plugin/processes/system.ts'
import { test as base, type TestHost, eventually as within } from '../support/index.ts'

/** `outside` is a folder that no sandbox may write. `agents` is the model of started agents, served before any host. */
export const test = base.extend<{ outside: string; agents: { model: ScriptedModel; url: string } }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern
  outside: async ({}, use) => {
    const folder = realpathSync(mkdtempSync('/var/tmp/session-hive-'))
    await use(folder)
    rmSync(folder, { recursive: true, force: true })
  },
  // biome-ignore lint/correctness/noEmptyPattern: as above
  agents: async ({}, use) => {
    const model = new ScriptedModel()
    const server = await model.serve()
    await use({ model, url: server.url })
    await server.close()
  },
})

/** The ids of the processes that have this folder in their environment, as all that an agent starts have its home. */
export const processesOf = async (folder: string): Promise<number[]> =>
  (await thisSystem.list()).filter(({ env }) => env.some(entry => entry.includes(folder))).map(({ pid }) => pid)

/** A real program takes many seconds to start, and a task may start it several times. */
const REAL_PROGRAM_MS = 90_000

export const eventually = <Found>(find: () => Found | undefined | Promise<Found | undefined>): Promise<Found> =>
  within(find, undefined, REAL_PROGRAM_MS)

export const ended = (host: TestHost, id: string) =>
  eventually(async () => {
    const relay = await host.api.getRelay(id)
    return relay.endedAt ? relay : undefined
  })
