import { join } from 'node:path'
import { TestHost, type TestHostOptions } from '../e2e/support/host.ts'
import type { TestSession } from '../e2e/support/session.ts'
import { Config } from '../lib/contract/config.ts'
import { toolsOf } from '../plugin/doors/tools/index.ts'
import { PROMPT_SECTION } from '../plugin/doors/tools/prompt.ts'
import type { Hive } from '../plugin/hive.ts'
import type { Findings } from './figures.ts'
import type { FloorConfig, Framing } from './plugins/floor.ts'

export type Measure = (lab: Lab) => Promise<Findings>

export interface LabOptions {
  quick: boolean
  /** The tarball of another plugin that offers `send_to_session`. */
  peer?: string
  /** Where hosts with our plugin write their CPU profiles, and browsers their traces. */
  profileFolder?: string
}

export const PROBE = join(import.meta.dirname, 'plugins/probe.ts')
const BASELINE = join(import.meta.dirname, 'plugins/baseline.ts')
const FLOOR = join(import.meta.dirname, 'plugins/floor.ts')

/** The scripted model reports no cache hits, so a wide fan-out would soon be held at the usual token allowance. */
const CONFIG = { maxChainTokens: 1e9 }

/** The hosts of one measure. Each side has a host, a home and a model of its own. */
export class Lab {
  readonly #options: LabOptions
  readonly #hosts: TestHost[] = []

  constructor(options: LabOptions) {
    this.#options = options
  }

  size<Size>(full: Size, quick: Size): Size {
    return this.#options.quick ? quick : full
  }

  get profileFolder(): string | undefined {
    return this.#options.profileFolder
  }

  hive(options: TestHostOptions = {}): Promise<TestHost> {
    const folder = this.#options.profileFolder
    return this.#boot({
      config: CONFIG,
      ...options,
      nodeArgs: folder ? ['--cpu-prof', `--cpu-prof-dir=${folder}`] : [],
    })
  }

  bare(plugins: string[] = []): Promise<TestHost> {
    return this.#boot({ bundles: [], plugins })
  }

  floor(plugins: string[] = [], framing?: Framing): Promise<TestHost> {
    // Only the definitions are read, so they need no running hive.
    const tools = toolsOf({} as Hive, { headless: false }, Config.parse({}))
    const config: FloorConfig = {
      tools: tools.map(({ name, description, parameters, concurrent }) => ({
        name,
        description,
        parameters,
        concurrent,
      })),
      promptSection: PROMPT_SECTION,
      ...(framing && { framing }),
    }
    return this.#boot({ bundles: [], plugins, patches: [{ insert: [{ id: 'floor', name: FLOOR, config }] }] })
  }

  /** Our plugin, the floor, the baseline and any peer. */
  async rivals(): Promise<Record<'hive' | 'floor' | 'baseline', TestHost>> {
    const { peer } = this.#options
    return {
      hive: await this.hive(),
      floor: await this.floor(),
      baseline: await this.bare([BASELINE]),
      ...(peer && { peer: await this.#boot({ bundles: [peer] }) }),
    }
  }

  async close(): Promise<void> {
    for (const host of this.#hosts) {
      // Only a clean exit writes the profile.
      if (this.#options.profileFolder) await host.stop()
      await host.dispose()
    }
  }

  async #boot(options: TestHostOptions): Promise<TestHost> {
    const host = await TestHost.create(options)
    this.#hosts.push(host)
    return host.boot()
  }
}

export async function createWorkers(
  host: TestHost,
  count: number,
  options: { preset?: string } = {},
): Promise<TestSession[]> {
  const workers: TestSession[] = []
  for (let number = 1; number <= count; number++) workers.push(await host.session(`Worker ${number}`, options))
  return workers
}

export async function probe<Reading>(host: TestHost, action: 'cpu' | 'heap' | 'watch' | 'trace'): Promise<Reading> {
  return (await fetch(`${host.url}/probe/${action}`)).json()
}

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now()
  await work()
  return performance.now() - start
}
