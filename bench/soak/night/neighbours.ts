// The other hosts of a night's hive, each with one session, and the broker between them. They are killed too.

import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { Broker, QUICK_RETRIES, WebHost } from '../../../demo/host/index.ts'
import type { HiveClient } from '../../../lib/api/index.ts'
import type { Line } from '../conversation.ts'
import { LOOK_EVERY_MS, type Rig } from '../rig.ts'
import { PRICES } from './provider.ts'
import { storedLogs } from './stored-logs.ts'

export class Neighbours implements AsyncDisposable {
  kills = 0
  readonly sessionIds: string[]
  readonly #hosts: WebHost[] = []
  #broker: Broker | undefined
  #restarting: Promise<unknown> | undefined
  #failure: unknown

  /** With none, there is no broker either. */
  constructor(count: number) {
    this.sessionIds = Array.from({ length: count }, (_, index) => `neighbour-${index + 1}`)
  }

  /** Gives the config by which the night's own host joins them. */
  async boot({ root, modelUrl }: Rig): Promise<object> {
    if (this.sessionIds.length === 0) return {}
    this.#broker = await new Broker(join(root, 'broker')).start()
    const { url } = this.#broker
    const bootOne = async (id: string): Promise<void> => {
      const config = { prices: PRICES, nats: { url, host: `host-of-${id}` } }
      const host = new WebHost({ home: join(root, `home-of-${id}`), modelUrl, config, patches: [QUICK_RETRIES] })
      this.#hosts.push(host)
      const cwd = join(root, id)
      await mkdir(cwd)
      await host.boot()
      await host.rpc.createSession({ cwd, id, title: id, preset: 'minimal' })
      // DSH writes a new session some 200 ms after it answers, so an early kill would take it.
      await host.restart()
    }
    await Promise.all(this.sessionIds.map(bootOne))
    return { nats: { url, host: 'home' } }
  }

  async seenBy(api: HiveClient, rig: Rig): Promise<void> {
    const areListed = async (): Promise<boolean> => {
      const { items } = await api.listSessions()
      return this.sessionIds.every(id => items.some(session => session.id === id))
    }
    while (!(await areListed()) && !rig.stalled) await setTimeout(LOOK_EVERY_MS)
  }

  /** Begins the next kill if fewer than `due` have been. The hosts and the broker take turns. */
  advance(due: number): void {
    const broker = this.#broker
    if (!broker || this.#restarting || this.kills + 0.5 >= due) return
    const victim = this.#hosts[this.kills++ % (this.#hosts.length + 1)] ?? broker
    this.#restarting = victim
      .stop('SIGKILL')
      .then(async () => void (await victim.start()))
      .catch(error => (this.#failure = error))
      .finally(() => (this.#restarting = undefined))
  }

  async recovered(): Promise<void> {
    await this.#restarting
    if (this.#failure) throw this.#failure
  }

  /** Stops them, and gives their sessions' logs. */
  async close(): Promise<[string, Line[]][]> {
    await Promise.all(this.#hosts.map(host => host.stop()))
    await this.#broker?.stop()
    return this.#hosts.flatMap(host => storedLogs(host.home))
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#restarting
    await Promise.all([...this.#hosts.map(host => host.stop('SIGKILL')), this.#broker?.stop()])
  }
}
