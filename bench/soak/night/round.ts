// One night: plans under kills, outages and a full disk, then calm stretches that show any growth, then the verdict.

import { join } from 'node:path'
import { scriptedAgent } from '../../../demo/agent/index.ts'
import { PACKAGE_ROOT, QUICK_RETRIES } from '../../../demo/host/index.ts'
import { ApiError, createClient, type HiveClient } from '../../../lib/api/index.ts'
import { START_AGAIN_MS } from '../../../plugin/start.ts'
import { asJson } from '../folder.ts'
import { type Chore, fetchUntilStall, Rig } from '../rig.ts'
import { Agent } from './agent.ts'
import { type Evidence, judge } from './judge.ts'
import { FIRST_FILES, KINDS, type Kind, STARTED_AGENT } from './library/changes.ts'
import { leftoversInLibrary, readHistory } from './library/history.ts'
import { judgeLibrary, type LibraryEvidence } from './library/judge.ts'
import { Maintainer } from './library/maintainer.ts'
import { Neighbours } from './neighbours.ts'
import { Person } from './person.ts'
import { Processes } from './processes.ts'
import { PRICES, Provider } from './provider.ts'
import { createRepository, leftoversIn, readRepository } from './repository.ts'
import { storedLogs } from './stored-logs.ts'
import { type Vitals, vitalsAfter } from './vitals.ts'
import { Weather } from './weather.ts'
import { AGENT, Work } from './work.ts'

export type NightOptions = {
  seed: string
  kills: number
  /** Under kills. There are as many spells of bad weather as kills, and at least one of each kind. */
  tasks: number
  /** In each of the calm stretches. With none, growth is not judged. */
  calmTasks: number
  /** In the hive: 1 unless given. The others and their broker are killed once for four kills of the first. */
  hosts?: number
  /** Leaves out the plans of the other repository, in a night with no kills. */
  only?: 'project' | 'library'
  /** The tasks of each of the library's plans, in place of one of every kind. */
  kinds?: readonly Kind[]
  /** The folder of the plugin, in place of this checkout. */
  bundle?: string
  /** How long a step takes in the pool of fresh sessions. */
  freshThinkingMs?: number
  /** Takes a line on how far the night has come, after each kill. */
  report?: (line: string) => void
}

export type Night = {
  faults: string[]
  evidence: Evidence
  library: LibraryEvidence
  weather: Weather['counts']
  otherKills: number
  keptIn?: string
}

type People = { person: Person; maintainer: Maintainer }

export const CALM_STRETCHES = 4
/** Under kills, the model takes at least this many steps for the library, for each task of the project. */
const LIBRARY_STEPS_PER_TASK = 0.4
const PROBE = join(import.meta.dirname, '../../plugins/probe.ts')
const PATH = [join(import.meta.dirname, 'bin'), join(PACKAGE_ROOT, 'node_modules/.bin'), process.env.PATH].join(':')

export async function runNight(options: NightOptions): Promise<Night> {
  const { seed, kills, tasks, calmTasks, only, kinds = KINDS, hosts = 1, bundle = PACKAGE_ROOT } = options
  await using neighbours = new Neighbours(hosts - 1)
  const work = new Work(seed, neighbours.sessionIds)
  const provider = new Provider(work, options.freshThinkingMs)
  await using rig = await Rig.create(seed, request => provider.respond(request), {
    bundles: [bundle],
    patches: [QUICK_RETRIES],
    plugins: [PROBE],
  })
  const { host, faults } = rig
  const [project, library] = [join(rig.root, 'project'), join(rig.root, 'library')]
  using processes = new Processes(rig.root)
  const weather = new Weather(seed, host, provider, processes)
  const leftovers = (): string[] => [...leftoversIn(project), ...leftoversInLibrary(library)]

  /** Runs plans until they have declared that many tasks, and all is finished. Gives their number. */
  async function workUntil({ person, maintainer }: People, api: HiveClient, declared: number): Promise<number> {
    const wantsMore = (): boolean => only !== 'library' && work.declared < declared
    const wantsFirstPlan = (): boolean => only !== 'project' && maintainer.plans.length === 0
    let isDone = false
    const check = async (): Promise<void> => {
      const isOver = !wantsMore() && !wantsFirstPlan() && maintainer.isDone && (await person.isDone())
      isDone = isOver && leftovers().length === 0 && (await person.workersLeft()).length === 0
    }
    await rig.keepDoing(
      [...person.chores(wantsMore), ...maintainer.chores(wantsFirstPlan), check],
      () => isDone || rig.stalled,
    )
    if (!isDone) {
      const [{ items: inbox }, { items: open }] = await Promise.all([
        api.listInbox(),
        api.listRelays({ state: 'open' }),
      ])
      const left = JSON.stringify({ inbox, open, git: leftovers(), sessions: await person.workersLeft() })
      faults.push(`stalled: the work never finished, with ${left}`)
    }
    return work.declared
  }

  const inAnyWeather = (chore: Chore) => async (): Promise<void> => {
    const began = Date.now()
    await chore().catch(error => {
      if (!(error instanceof ApiError)) throw error
      // A hive that started on the full disk needs a moment to notice the room.
      const graceMs = error.code === 'HIVE_OFF' ? 2 * START_AGAIN_MS : 0
      if (weather.roomSince + graceMs < began) throw error
    })
  }

  try {
    createRepository(project, { 'README.md': 'The project of a night\n' })
    createRepository(library, FIRST_FILES)
    const agents = { [STARTED_AGENT]: scriptedAgent(rig.modelUrl, STARTED_AGENT) }
    const config = { prices: PRICES, agents, maxChecks: 2, ...(await neighbours.boot(rig)) }
    await rig.boot({ config, env: { PATH, ...processes.mark } })
    const api = createClient({ baseUrl: host.url, fetch: fetchUntilStall })
    await neighbours.seenBy(api, rig)
    const { token } = await api.addAgent({ name: AGENT, cwd: project })
    await using agent = await Agent.connect(host.url, token, work, () => rig.noteActivity())
    const person = new Person(work, api, { project, backup: join(rig.root, 'backup.sqlite') })
    const maintainer = new Maintainer({ seed, kinds }, api, library, provider)
    const people = { person, maintainer }

    const projectProgress = (): number => (provider.seen.size + agent.log.length / 2) / tasks
    const libraryProgress = (): number => provider.said.length / LIBRARY_STEPS_PER_TASK / tasks
    // The library's work is the slower by far. Kills that followed the project alone would leave it no time.
    const progress = (): number => Math.min(projectProgress(), libraryProgress())
    const chores = [...person.chores(() => projectProgress() <= libraryProgress()), ...maintainer.chores(() => true)]
    const changeWeather = async (): Promise<void> => {
      weather.advance(progress() * Math.max(kills, 3))
      neighbours.advance(progress() * Math.max(kills / 4, 1))
    }
    await rig.underKills({
      count: kills,
      progress,
      chores: [changeWeather, ...chores.map(inAnyWeather)],
      onKill: kill => {
        const plans = `${work.declared} tasks of the project, ${provider.changes.size} of the library`
        options.report?.(`Kill ${kill} of ${kills}: ${[plans, ...faults].join('; ')}`)
      },
    })
    await weather.cleared()
    await neighbours.recovered()
    await workUntil(people, api, tasks)
    const vitals: Vitals[] = []
    while (calmTasks > 0 && vitals.length < CALM_STRETCHES && !rig.stalled)
      vitals.push(await vitalsAfter(host, () => workUntil(people, api, work.declared + calmTasks)))
    for (const command of await processes.leftBeside(host.pid)) faults.push(`process left: ${command}`)

    await host.restart()
    const [morning, shown] = [await person.read(), await maintainer.read()]
    await host.stop()
    const logs = new Map([[AGENT, agent.log], ...storedLogs(host.home), ...(await neighbours.close())])
    const seen = { logs, asked: provider.log, morning, repository: readRepository(project) }
    const evidence: Evidence = { ...seen, jobs: work.jobs, deeds: person.deeds, vitals }
    const { changes, said } = provider
    const history = readHistory(library, maintainer.plans)
    const ofLibrary = { changes, said, upkeep: maintainer.upkeep, morning: shown, history }
    faults.push(...judge(evidence), ...judgeLibrary(ofLibrary))
    const keptIn = await rig.close({ 'evidence.json': asJson(evidence), 'library.json': asJson(ofLibrary) })
    return { faults, evidence, library: ofLibrary, weather: weather.counts, otherKills: neighbours.kills, keptIn }
  } catch (cause) {
    throw rig.brokeOff(cause)
  }
}
