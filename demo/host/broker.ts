import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { mkdir, rm } from 'node:fs/promises'
import { type AddressInfo, connect, createServer, type Server, type Socket } from 'node:net'
import { delimiter, join } from 'node:path'
import { Transform } from 'node:stream'

const NOT_INSTALLED = `Several hosts need nats-server, which is not on your PATH. Install it, and try again:
  Debian, Ubuntu   sudo apt install nats-server
  macOS            brew install nats-server
  conda            conda install -c conda-forge nats-server`

/** Debian puts it in /usr/sbin, which a user's PATH may lack. */
export function findNatsServer(): string {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin']
  const path = folders
    .map(folder => join(folder, process.platform === 'win32' ? 'nats-server.exe' : 'nats-server'))
    .find(existsSync)
  if (!path) throw new Error(NOT_INSTALLED)
  return path
}

/** A real `nats-server` on loopback, which can be killed and started again on the same port and store. */
export class Broker {
  port = -1
  readonly #store: string
  readonly #flags: string[]
  #process: ChildProcess | undefined
  #exited: Promise<unknown> = Promise.resolve()

  constructor(store: string, flags: string[] = ['-js']) {
    this.#store = store
    this.#flags = flags
  }

  get url(): string {
    return `nats://127.0.0.1:${this.port}`
  }

  get pid(): number | undefined {
    return this.#process?.pid
  }

  async start(): Promise<this> {
    await mkdir(this.#store, { recursive: true })
    const flags = ['-a', '127.0.0.1', '-p', String(this.port), '-sd', this.#store, ...this.#flags]
    const child = spawn(findNatsServer(), flags, { stdio: ['ignore', 'ignore', 'pipe'] })
    const kill = (): boolean => child.kill('SIGKILL')
    const ready = Promise.withResolvers<void>()
    let log = ''
    child.stderr.setEncoding('utf8').on('data', text => {
      log = (log + text).slice(-10_000)
      const port = /client connections on \S+:(\d+)\s[\s\S]*Server is ready/.exec(log)?.[1]
      if (!port) return
      this.port = Number(port)
      ready.resolve()
    })
    process.on('exit', kill)
    this.#process = child
    this.#exited = once(child, 'close').finally(() => {
      process.off('exit', kill)
      ready.reject(new Error(`nats-server exited before it was ready:\n${log}`))
    })
    await ready.promise
    return this
  }

  async stop(signal: 'SIGTERM' | 'SIGKILL' = 'SIGKILL'): Promise<void> {
    this.#process?.kill(signal)
    await this.#exited
  }

  /** Call while it is stopped. */
  loseStore(): Promise<void> {
    return rm(this.#store, { recursive: true, force: true })
  }
}

/** The network between one host and the broker, as a proxy on loopback that can be cut or slowed. */
export class Cable {
  /** What has passed, in both directions. */
  bytes = 0
  /** The rate in each direction. */
  bitsPerSecond = Number.POSITIVE_INFINITY
  readonly #server: Server
  readonly #sockets = new Set<Socket>()
  #isCut = false

  static async to(broker: Broker): Promise<Cable> {
    const cable = new Cable(broker)
    await once(cable.#server.listen(0, '127.0.0.1'), 'listening')
    return cable
  }

  private constructor(broker: Broker) {
    this.#server = createServer({ noDelay: true }, near => {
      if (this.#isCut) return void near.destroy()
      const far = connect({ port: broker.port, host: '127.0.0.1', noDelay: true })
      for (const [from, to] of [
        [near, far],
        [far, near],
      ] as const) {
        this.#sockets.add(from)
        from
          .on('data', chunk => (this.bytes += chunk.length))
          .pipe(this.#limiter())
          .pipe(to)
        from.on('error', () => to.destroy()).on('close', () => this.#sockets.delete(from) && to.destroy())
      }
    })
  }

  #limiter(): Transform {
    return new Transform({
      transform: (chunk: Buffer, _encoding, pass) => {
        const ms = (chunk.length * 8000) / this.bitsPerSecond
        if (ms < 1) pass(null, chunk)
        else setTimeout(pass, ms, null, chunk)
      },
    })
  }

  get url(): string {
    return `nats://127.0.0.1:${(this.#server.address() as AddressInfo).port}`
  }

  cut(): void {
    this.#isCut = true
    for (const socket of this.#sockets) socket.destroy()
  }

  mend(): void {
    this.#isCut = false
  }

  close(): void {
    this.cut()
    this.#server.close()
  }
}
