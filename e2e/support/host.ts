import { randomUUID } from 'node:crypto'
import { mkdirSync, mkdtempSync, realpathSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import {
  type DshResult,
  installBundles,
  type NewSession,
  type ProfileOptions,
  profileArgs,
  QUICK_RETRIES,
  runDsh,
  WebHost,
  type WebHostOptions,
} from '../../demo/host/index.ts'
import { type ModelServer, ScriptedModel } from '../../demo/model/index.ts'
import { createClient } from '../../lib/api/index.ts'
import { TestSession } from './session.ts'

export type TestHostOptions = Partial<Omit<WebHostOptions, 'modelUrl'>>

/** A real host in a temporary home, with a scripted model of its own. */
export class TestHost extends WebHost {
  readonly model: ScriptedModel
  readonly #server: ModelServer
  readonly #root: string
  readonly #token: string | undefined
  #scope = randomUUID().slice(0, 8)
  #sessions: TestSession[] = []

  /** Prepares a host without starting it. */
  static async create(options: TestHostOptions = {}): Promise<TestHost> {
    const model = new ScriptedModel()
    const root = realpathSync(mkdtempSync(join(tmpdir(), 'session-hive-')))
    return new TestHost(options, root, model, await model.serve())
  }

  private constructor(options: TestHostOptions, root: string, model: ScriptedModel, server: ModelServer) {
    const patches = [QUICK_RETRIES, ...(options.patches ?? [])]
    super({ home: join(root, 'home'), ...options, patches, modelUrl: server.url })
    this.model = model
    this.#server = server
    this.#root = root
    this.#token = options.config?.token as string | undefined
  }

  /** Our API client, signed in if the host was given a token. */
  get api(): ReturnType<typeof createClient> {
    return createClient({ baseUrl: this.url, token: this.#token })
  }

  /** A folder that belongs to the current test. Equal names give the same folder. */
  workspace(name = 'project'): string {
    const path = join(this.#root, this.#scope, name)
    mkdirSync(path, { recursive: true })
    return path
  }

  /** Creates a live, idle session, by default in `workspace()`. */
  async session(title: string, options: Partial<NewSession> = {}): Promise<TestSession> {
    const cwd = options.cwd ?? this.workspace()
    return this.adopt(await this.rpc.createSession({ ...options, cwd, title }), title, cwd)
  }

  /** Creates several: `const [lead, worker] = await host.sessions('Lead', 'Worker')`. */
  sessions(...titles: string[]): Promise<TestSession[]> {
    return Promise.all(titles.map(title => this.session(title)))
  }

  /** A handle for a session that something else created, such as a tool or the dashboard. */
  adopt(id: string, title = id, cwd = this.workspace()): TestSession {
    const session = new TestSession({ id, title, cwd }, this.rpc, this.model)
    this.#sessions.push(session)
    return session
  }

  /** Runs `dsh` on this home and model. */
  dsh(...args: string[]): Promise<DshResult> {
    return runDsh(args, { home: this.home, modelUrl: this.#server.url, cwd: this.workspace() })
  }

  /** Runs one task in this home's headless profile. Script it with `model.otherwise`. */
  async headless(task: string, profile: ProfileOptions = {}): Promise<DshResult> {
    const options = { ...profile, profile: 'headless' as const, home: this.home, modelUrl: this.#server.url }
    await installBundles(options)
    return this.dsh(...(await profileArgs(options)), task)
  }

  /** Archives the current test's sessions and removes its pools, so that the next test can use their names. */
  async endTest(): Promise<void> {
    this.model.retire([...this.#sessions.map(({ id }) => id), ...this.model.requests().map(each => each.sessionId)])
    this.model.reset()
    // A test may have archived a session itself, or left one cold.
    await Promise.allSettled(this.#sessions.map(session => session.cancel()))
    await Promise.allSettled(this.#sessions.map(session => session.archive()))
    this.#sessions = []
    // A host without the plugin has no pools to list.
    const pools = await this.api.listPools().catch(() => undefined)
    for (const { name } of pools?.items ?? []) await this.api.removePool(name)
    this.#scope = randomUUID().slice(0, 8)
  }

  async dispose(): Promise<void> {
    await this.stop('SIGKILL')
    await this.#server.close()
    await rm(this.#root, { recursive: true, force: true, maxRetries: 3 })
  }
}
