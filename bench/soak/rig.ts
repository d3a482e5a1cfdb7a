// A real host in a new home with its scripted model, and the kills that a round puts it through.

import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { installBundles, type StopSignal, WebHost, type WebHostOptions } from '../../demo/host/index.ts'
import { type ModelServer, type Responder, serveModel } from '../../demo/model/index.ts'
import { ApiError } from '../../lib/api/index.ts'
import { messageOf } from '../../lib/contract/errors.ts'
import { closeFolder, makeFolder } from './folder.ts'
import { chance } from './plan.ts'

export const LOOK_EVERY_MS = 60
/** With no request to the model for this long, nothing more is going to happen. */
const STALL_MS = 60_000
/** The share of restarts that are themselves killed, late in the boot, when recovery runs. */
const KILLED_BOOTS = 0.15

export type Chore = () => Promise<unknown>

export type Kills = {
  count: number
  /** The share of the work that has begun, from 0 to 1. The kills are spread over it. */
  progress(): number
  /** Each is done again and again, beside the others. One may reject where the host dies meanwhile. */
  chores: Chore[]
  onKill?(kill: number): void
}

/** A call that the host never answers would keep a round from ever noticing its stall. */
export const fetchUntilStall = (url: string, request: RequestInit): Promise<Response> =>
  fetch(url, { ...request, signal: AbortSignal.timeout(STALL_MS) })

type HostOptions = Omit<WebHostOptions, 'home' | 'modelUrl'>

export class Rig implements AsyncDisposable {
  readonly root: string
  readonly host: WebHost
  readonly faults: string[] = []
  readonly #seed: string
  readonly #model: ModelServer
  readonly #options: WebHostOptions
  #lastActive = 0
  #bootMs = 0
  #hasStalled = false
  #onActive = (): void => {}

  static async create(seed: string, respond: Responder, options: HostOptions = {}): Promise<Rig> {
    const model = await serveModel(request => {
      rig.noteActivity()
      return respond(request)
    })
    const rig: Rig = new Rig(seed, await makeFolder(), model, options)
    return rig
  }

  private constructor(seed: string, root: string, model: ModelServer, options: HostOptions) {
    this.#seed = seed
    this.root = root
    this.#model = model
    this.#options = { ...options, home: join(root, 'home'), modelUrl: model.url }
    this.host = new WebHost(this.#options)
  }

  get modelUrl(): string {
    return this.#model.url
  }

  get stalled(): boolean {
    return performance.now() - this.#lastActive > STALL_MS
  }

  noteActivity(): void {
    this.#lastActive = performance.now()
    this.#onActive()
  }

  /** `changes` are for options that need the round's folder or the model's address. */
  async boot(changes: HostOptions = {}): Promise<void> {
    await installBundles(this.#options)
    await this.start(changes)
  }

  async start(changes: HostOptions = {}): Promise<void> {
    const began = performance.now()
    await this.host.start(changes)
    this.#lastActive = performance.now()
    this.#bootMs = this.#lastActive - began
  }

  /** Repeats the chores side by side until it is over. Before that, a refusal is a fault and any other error is thrown. */
  async keepDoing(chores: Chore[], isOver: () => boolean): Promise<void> {
    const failures: unknown[] = []
    const note = (error: ApiError): void => {
      const fault = `refused: ${error.code}, ${error.message}`
      // A busy host can close an idle connection just as it is used again. One that stays away stalls the round.
      if (error.code !== 'UNREACHABLE' && !this.faults.includes(fault)) this.faults.push(fault)
    }
    const repeat = async (chore: Chore): Promise<void> => {
      while (!isOver() && failures.length === 0) {
        await chore().catch(error => {
          if (isOver()) return
          if (error instanceof ApiError && this.host.pid) note(error)
          else failures.push(error)
        })
        await setTimeout(LOOK_EVERY_MS * chores.length)
      }
    }
    await Promise.all(chores.map(repeat))
    if (failures.length > 0) throw failures[0]
  }

  /** Leaves the host running. A stall ends the kills, since each later one would wait for the same work. */
  async underKills(kills: Kills): Promise<void> {
    for (let kill = 1; kill <= kills.count && !this.#hasStalled; kill++) {
      if (this.host.pid) await this.#workUntilKilled(kills, kill)
      else await this.#killWhileBooting(kill)
      kills.onKill?.(kill)
      const isLast = kill === kills.count || this.#hasStalled
      if (isLast || chance(this.#seed, kill, 'boot') >= KILLED_BOOTS) await this.start()
    }
  }

  /** Loads a session as DSH's page does. The host refuses to show a log that holds one message twice. */
  async checkOpens(sessionId: string): Promise<void> {
    try {
      await this.host.rpc.call('session.models', { sessionId })
      const events = await this.host.rpc.history(sessionId)
      const ids = events.flatMap(({ type, data }) => (type === 'user/message' ? data.id : []))
      if (new Set(ids).size < ids.length) this.faults.push(`does not open: ${sessionId} holds a message twice`)
    } catch (error) {
      this.faults.push(`does not open: ${sessionId}, ${messageOf(error)}`)
    }
  }

  /** Gives the folder where it is kept, with these files and the host's output. */
  async close(files: Record<string, string>): Promise<string | undefined> {
    await this.host.stop()
    return closeFolder(this.root, this.faults, { ...files, 'host.log': this.host.log })
  }

  brokeOff(cause: unknown): Error {
    const where = `Round ${this.#seed} broke off. Its home is in ${this.root}.`
    return new Error(`${where} The host printed:\n${this.host.log}`, { cause })
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.host.stop('SIGKILL')
    await this.#model.close()
  }

  #signalOf(kill: number): StopSignal {
    return chance(this.#seed, kill, 'signal') < 0.7 ? 'SIGKILL' : 'SIGTERM'
  }

  /** Keeps the person busy until a random point in this life's share of the work, then kills the host. */
  async #workUntilKilled({ count, progress, chores }: Kills, kill: number): Promise<void> {
    const fatal = (kill - chance(this.#seed, kill, 'life')) / count
    const due = Promise.withResolvers<void>()
    this.#onActive = () => progress() >= fatal && due.resolve()
    let alive = true
    const killed = due.promise.then(async () => {
      await setTimeout(chance(this.#seed, kill, 'delay') * LOOK_EVERY_MS)
      alive = false
      await this.host.stop(this.#signalOf(kill))
    })
    const watchForStall = async (): Promise<void> => {
      if (!this.stalled) return
      this.faults.push(`stalled: nothing reached the model for ${STALL_MS} ms before kill ${kill}`)
      this.#hasStalled = true
      this.#lastActive = performance.now()
      due.resolve()
    }
    await this.keepDoing([...chores, watchForStall], () => !alive)
    await killed
  }

  async #killWhileBooting(kill: number): Promise<void> {
    const booting = this.host.start().catch(() => 'The kill came first, as it was meant to.')
    await setTimeout(this.#bootMs * (0.7 + 0.4 * chance(this.#seed, kill, 'delay')))
    await this.host.stop(this.#signalOf(kill))
    await booting
  }
}
