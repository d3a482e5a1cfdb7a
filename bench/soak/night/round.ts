// One night: plans under kills, outages and a full disk, then calm stretches that show any growth, then the verdict.

import { join } from 'node:path'
import { PACKAGE_ROOT, QUICK_RETRIES } from '../../../demo/host/index.ts'
import { ApiError, createClient, type HiveClient } from '../../../lib/api/index.ts'
import { START_AGAIN_MS } from '../../../plugin/start.ts'
import { asJson } from '../folder.ts'
import { type Chore, Rig } from '../rig.ts'
import { Agent } from './agent.ts'
import { type Evidence, judge } from './judge.ts'
import { Person } from './person.ts'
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
  /** The folder of the plugin, in place of this checkout. */
  bundle?: string
  /** How long a step takes in the pool of fresh sessions. */
  freshThinkingMs?: number
}

export type Night = { faults: string[]; evidence: Evidence; weather: Weather['counts']; keptIn?: string }

export const CALM_STRETCHES = 4
const PROBE = join(import.meta.dirname, '../../plugins/probe.ts')
const PATH = [join(import.meta.dirname, 'bin'), join(PACKAGE_ROOT, 'node_modules/.bin'), process.env.PATH].join(':')

export async function runNight(options: NightOptions): Promise<Night> {
  const { seed, kills, tasks, calmTasks, bundle = PACKAGE_ROOT } = options
  const work = new Work(seed)
  const provider = new Provider(work, options.freshThinkingMs)
  await using rig = await Rig.create(seed, request => provider.respond(request), {
    bundles: [bundle],
    config: { prices: PRICES },
    patches: [QUICK_RETRIES],
    plugins: [PROBE],
    env: { PATH },
  })
  const { host, faults } = rig
  const project = join(rig.root, 'project')
  const weather = new Weather(seed, host, provider)

  /** Runs plans until they have declared that many tasks, and all is finished. Gives their number. */
  async function workUntil(person: Person, api: HiveClient, declared: number): Promise<number> {
    const wantsMore = (): boolean => work.declared < declared
    let isDone = false
    const check = async (): Promise<void> => {
      isDone = !wantsMore() && (await person.isDone()) && leftoversIn(project).length === 0
    }
    await rig.keepDoing([...person.chores(wantsMore), check], () => isDone || rig.stalled)
    if (!isDone) {
      const [{ items: inbox }, { items: open }] = await Promise.all([
        api.listInbox(),
        api.listRelays({ state: 'open' }),
      ])
      const left = JSON.stringify({ inbox, open, git: leftoversIn(project) })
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
    createRepository(project)
    await rig.boot()
    const api = createClient({ baseUrl: host.url })
    const { token } = await api.addAgent({ name: AGENT, cwd: project })
    await using agent = await Agent.connect(host.url, token, work, () => rig.noteActivity())
    const person = new Person(work, api, { project, backup: join(rig.root, 'backup.sqlite') })

    const progress = (): number => (provider.seen.size + agent.log.length / 2) / tasks
    const changeWeather = async (): Promise<void> => weather.advance(progress() * Math.max(kills, 3))
    await rig.underKills({
      count: kills,
      progress,
      chores: [changeWeather, ...person.chores(() => true).map(inAnyWeather)],
    })
    await weather.cleared()
    await workUntil(person, api, tasks)
    const vitals: Vitals[] = []
    while (calmTasks > 0 && vitals.length < CALM_STRETCHES && !rig.stalled)
      vitals.push(await vitalsAfter(host, () => workUntil(person, api, work.declared + calmTasks)))

    await host.restart()
    const morning = await person.read()
    await host.stop()
    const logs = new Map([[AGENT, agent.log], ...storedLogs(host.home)])
    const seen = { logs, asked: provider.log, morning, repository: readRepository(project) }
    const evidence: Evidence = { ...seen, jobs: work.jobs, deeds: person.deeds, vitals }
    faults.push(...judge(evidence))
    return { faults, evidence, weather: weather.counts, keptIn: await rig.close({ 'evidence.json': asJson(evidence) }) }
  } catch (cause) {
    throw rig.brokeOff(cause)
  }
}
