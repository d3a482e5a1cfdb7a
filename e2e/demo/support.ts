import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtemp, realpath, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { PACKAGE_ROOT } from '../../demo/host/index.ts'
import { createClient } from '../../lib/api/index.ts'
import { test as base, eventually } from '../support/index.ts'

/** A start installs the bundle, boots DSH and sets the story up, which takes longer than any one wait of a test. */
const START_MS = 60_000

/** The story plays at a person's pace beside the night's work, so a scene can be that far off too. */
export const SCENE_MS = 60_000

/** What `npm start` runs once it has built, in a process group of its own as under a terminal. */
export class Demo {
  output = ''
  readonly exited: Promise<number | null>
  readonly #process: ChildProcess

  constructor(folder: string, args: string[], env: Record<string, string>) {
    this.#process = spawn(process.execPath, [join(PACKAGE_ROOT, 'demo/start.ts'), '--data', 'data', ...args], {
      detached: true,
      env: { ...process.env, PORT: '0', DEMO_CWD: folder, DEEPSEEK_API_KEY: '', FORCE_COLOR: '0', ...env },
    })
    for (const stream of [this.#process.stdout, this.#process.stderr]) {
      stream.setEncoding('utf8').on('data', text => {
        this.output += text
      })
    }
    this.exited = once(this.#process, 'close').then(([code]) => code)
  }

  async ready() {
    const url = await eventually(
      () => /http:\S+\/hive\//.exec(this.output)?.[0],
      () => `No address was printed:\n${this.output}`,
      START_MS,
    )
    return { url, api: createClient({ baseUrl: url }) }
  }

  pressCtrlC(): Promise<number | null> {
    if (this.#process.exitCode === null) process.kill(-this.#process.pid, 'SIGINT')
    return this.exited
  }
}

export const test = base.extend<{ folder: string; start(args?: string[], env?: Record<string, string>): Demo }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern
  folder: async ({}, use) => {
    const folder = await realpath(await mkdtemp(join(tmpdir(), 'session-hive-demo-')))
    await use(folder)
    await rm(folder, { recursive: true, maxRetries: 3 })
  },

  start: async ({ folder }, use) => {
    const demos: Demo[] = []
    await use((args = [], env = {}) => {
      demos.push(new Demo(folder, args, env))
      return demos.at(-1)
    })
    await Promise.all(demos.map(demo => demo.pressCtrlC()))
  },
})
