import { once } from 'node:events'
import { type DshEnvironment, type DshProcess, spawnDsh } from './command.ts'
import { installBundles, type ProfileOptions, profileArgs } from './home.ts'
import { HostRpc } from './rpc.ts'

export interface WebHostOptions extends DshEnvironment, Omit<ProfileOptions, 'profile'> {
  /** Without one, the system picks a free port, and restarts keep it. */
  port?: number
  /** Further flags for `dsh web`. */
  args?: string[]
  onOutput?: (text: string) => void
}

export type StopSignal = 'SIGTERM' | 'SIGKILL'

const READY_LINE = /dsh web: http:\/\/[^\s:]+:(\d+)\S*\s/

/** A real `dsh web` process that can be stopped, killed and started again on the same home and port. */
export class WebHost {
  readonly rpc = new HostRpc(() => this.url)
  /** Everything the host has printed, over all its starts. */
  log = ''
  /** Resolves when the process of the latest start has ended, for whatever reason. */
  exited: Promise<unknown> = Promise.resolve()
  #options: WebHostOptions
  #process: DshProcess | undefined

  constructor(options: WebHostOptions) {
    this.#options = options
  }

  get home(): string {
    return this.#options.home
  }

  get url(): string {
    return `http://127.0.0.1:${this.#options.port}`
  }

  /** Undefined while the host is not running. */
  get pid(): number | undefined {
    return this.#process?.pid
  }

  /** Installs the bundles, then starts. */
  async boot(): Promise<this> {
    await installBundles(this.#options)
    await this.start()
    return this
  }

  /** Resolves when the host serves. If it exits first, this rejects with its output. `changes` last. */
  async start(changes: Partial<WebHostOptions> = {}): Promise<void> {
    const options = { ...this.#options, ...changes }
    const flags = ['--no-open', '--port', String(options.port ?? 0), ...(options.args ?? [])]
    const child = spawnDsh([...(await profileArgs(options)), ...flags], options)
    const logStart = this.log.length
    const ready = Promise.withResolvers<number>()
    let port: string | undefined
    const record = (text: string): void => {
      this.log += text
      options.onOutput?.(text)
      port ??= READY_LINE.exec(this.log.slice(logStart))?.[1]
      if (port) ready.resolve(Number(port))
    }
    child.stdout.setEncoding('utf8').on('data', record)
    child.stderr.setEncoding('utf8').on('data', record)
    this.#process = child
    this.exited = once(child, 'close')
      .then(([code, signal]) => {
        throw new Error(`The host exited (${signal ?? code}) before it was ready:\n${this.log.slice(logStart)}`)
      })
      .catch(error => {
        this.#process = undefined
        ready.reject(error)
      })
    this.#options = { ...options, port: await ready.promise }
  }

  async stop(signal: StopSignal = 'SIGTERM'): Promise<void> {
    this.#process?.kill(signal)
    await this.exited
  }

  async restart(signal: StopSignal = 'SIGTERM', changes?: Partial<WebHostOptions>): Promise<void> {
    await this.stop(signal)
    await this.start(changes)
  }
}
