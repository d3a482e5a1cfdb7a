// The sessions that the live trials run in, and the removal of all that they leave behind.

import { mkdir, mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { ApiError, type HiveClient, type Session } from '../../lib/api/index.ts'
import { Failure } from '../failure.ts'
import { Project } from './project.ts'

export type StageOptions = { cwd?: string; model?: string; presets: string[] }

/** In order of choice. `minimal` has the shortest prompt, and both show the model each tool by its name. */
const PRESETS = ['minimal', 'standard']

const CLEAR_PATIENCE_MS = 15_000

export class Stage {
  readonly #api: HiveClient
  readonly #options: StageOptions
  readonly #sessionIds: string[] = []
  #ownFolder: string | undefined
  #project: Project | undefined

  constructor(api: HiveClient, options: StageOptions) {
    this.#api = api
    this.#options = options
  }

  /** False where DSH runs on another machine, in a folder of the person's. */
  get isLocal(): boolean {
    return this.#options.cwd === undefined
  }

  /** The settings of each session. */
  get worker(): { preset?: string; model?: string } {
    const { model, presets } = this.#options
    return { preset: PRESETS.find(each => presets.includes(each)), model }
  }

  async #folder(): Promise<string> {
    this.#ownFolder ??= await mkdtemp(join(tmpdir(), 'session-hive-doctor-'))
    return this.#ownFolder
  }

  async newProject(): Promise<Project> {
    const folder = join(await this.#folder(), 'project')
    await mkdir(folder)
    this.#project = new Project(this.#api, folder)
    await this.#project.create()
    return this.#project
  }

  /** Takes no signal: a session made by a call that we gave up on could not be archived. */
  async newSession(name: string): Promise<string> {
    const { cwd: given } = this.#options
    const spec = { cwd: given ?? (await this.#folder()), title: `Doctor: ${name}`, ...this.worker }
    const { id } = await this.#api.createSession(spec).catch((error: unknown) => {
      if (!(error instanceof ApiError) || error.code !== 'INVALID_ARGUMENT') throw error
      const elsewhere = given === undefined && error.message.includes(spec.cwd)
      throw new Failure(
        elsewhere ? "DSH runs on another machine. Name a folder of that one's with --cwd." : error.message,
      )
    })
    this.#sessionIds.push(id)
    return id
  }

  /** Gives the sessions as they were archived, and how many could not be. */
  async clear(): Promise<{ archived: Session[]; left: number }> {
    const api = this.#api
    const options = { signal: AbortSignal.timeout(CLEAR_PATIENCE_MS) }
    const forEach = <Value>(work: (id: string) => Promise<Value>) => Promise.allSettled(this.#sessionIds.map(work))
    await forEach(async to => {
      const { items } = await api.listRelays({ to, state: 'open' }, options)
      for (const { id } of items) await api.cancelRelay(id, options)
    })
    // Both fail where the plan never started. What a host that has gone keeps is counted below.
    this.#sessionIds.push(...((await this.#project?.stop(options).catch(() => [])) ?? []))
    await this.#project?.remove({ signal: AbortSignal.timeout(CLEAR_PATIENCE_MS / 2) }).catch(() => {})
    // First the folder, so that archiving takes its workspace off DSH's sidebar too.
    if (this.#ownFolder) await rm(this.#ownFolder, { recursive: true, force: true })
    const outcomes = await forEach(id => api.archiveSession(id, options))
    await forEach(async session => {
      const { items } = await api.listInbox({ session }, options)
      if (items.length > 0)
        await api.dismissItems(
          items.map(({ id }) => id),
          options,
        )
    })
    const archived = outcomes.flatMap(outcome => (outcome.status === 'fulfilled' ? [outcome.value] : []))
    return { archived, left: outcomes.length - archived.length }
  }
}
