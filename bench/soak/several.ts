// One round of a soak on several hosts. Hosts and the broker are killed and links are cut while the work goes on.

import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { Broker, Cable, WebHost } from '../../demo/host/index.ts'
import { serveModel } from '../../demo/model/index.ts'
import { ApiError, createClient } from '../../lib/api/index.ts'
import { type Line, linesOfLog } from './conversation.ts'
import { asJson, closeFolder, makeFolder } from './folder.ts'
import { type Evidence, judge } from './judge.ts'
import { respond } from './model.ts'
import { Person } from './person.ts'
import { chance, Plan, SESSIONS_BY_DEPTH } from './plan.ts'
import type { Round, RoundOptions } from './round.ts'

const SESSIONS = SESSIONS_BY_DEPTH.flat()
const MISHAPS = ['host', 'link', 'broker', 'host', 'store'] as const
const LOOK_EVERY_MS = 100
const LONGEST_MISHAP_MS = 3000
const STALL_MS = 45_000

export async function runSeveralRound({ seed, kills, relays }: RoundOptions, count: number): Promise<Round> {
  const root = await makeFolder()
  const plan = new Plan(seed)
  const shown = new Map<string, number>()
  const faults: string[] = []
  let lastActive = 0
  const model = await serveModel(request => {
    lastActive = performance.now()
    return respond(plan, request, shown)
  })
  const broker = await new Broker(join(root, 'broker')).start()
  const cables = await Promise.all(Array.from({ length: count }, () => Cable.to(broker)))
  const hosts = cables.map(({ url }, at) => {
    return new WebHost({
      home: join(root, `home-${at}`),
      modelUrl: model.url,
      config: { nats: { url, host: `host-${at}` } },
    })
  })
  const hostOf = (sessionId: string): WebHost => hosts[SESSIONS.indexOf(sessionId) % count] as WebHost
  const stalled = (): boolean => performance.now() - lastActive > STALL_MS

  async function mishap(number: number): Promise<void> {
    const kind = MISHAPS[(number - 1) % MISHAPS.length]
    const at = Math.floor(chance(seed, number, 'host') * count)
    const lasting = (): Promise<void> => setTimeout(chance(seed, number, 'length') * LONGEST_MISHAP_MS)
    if (kind === 'host') await hosts[at]?.restart('SIGKILL')
    else if (kind === 'link') {
      cables[at]?.cut()
      await lasting()
      cables[at]?.mend()
    } else {
      await broker.stop()
      if (kind === 'store') await broker.loseStore()
      await lasting()
      await broker.start()
    }
    lastActive = performance.now()
  }

  async function gatherEvidence({ deeds }: Person): Promise<Evidence> {
    const logs = new Map<string, Line[]>()
    for (const id of SESSIONS) logs.set(id, linesOfLog(await hostOf(id).rpc.history(id)))
    // A cancel takes time to reach another host, so no moment is promised from which nothing works for it.
    const cancelled = new Map([...deeds.cancelled.keys()].map(id => [id, Number.POSITIVE_INFINITY]))
    return { tasks: plan.tasks, logs, shown, deeds: { ...deeds, cancelled } }
  }

  try {
    await Promise.all(hosts.map(host => host.boot()))
    const cwd = join(root, 'project')
    await mkdir(cwd)
    for (const id of SESSIONS) await hostOf(id).rpc.createSession({ cwd, id, title: id, preset: 'minimal' })
    // DSH writes a new session some 200 ms after it answers, so an early kill would take sessions that the plan needs.
    await Promise.all(hosts.map(host => host.restart()))
    lastActive = performance.now()
    for (const host of hosts) {
      const { listSessions } = createClient({ baseUrl: host.url })
      while ((await listSessions()).total < SESSIONS.length && !stalled()) await setTimeout(LOOK_EVERY_MS)
    }
    const api = createClient({ baseUrl: hosts[0]?.url })
    const person = new Person(plan, api, { prompt: (id, text) => hostOf(id).rpc.prompt(id, text) })

    /** Gives the number of open relays, or null where a host could not be reached. */
    async function look(moreWork: boolean): Promise<number | null> {
      await setTimeout(LOOK_EVERY_MS)
      try {
        for (const { id } of (await api.listInbox({ kind: 'hold' })).items)
          await api.answerItem(id, { decision: 'always' })
        return await person.look({ moreWork })
      } catch (error) {
        if (error instanceof ApiError && error.code === 'INTERNAL') throw error
        return null
      }
    }

    for (let number = 1; number <= kills; number++) {
      while (shown.size < (relays * number) / (kills + 1) && !stalled()) await look(true)
      if (stalled()) faults.push(`stalled: nothing reached the model for ${STALL_MS} ms before mishap ${number}`)
      let isOver = false
      const happening = mishap(number).finally(() => (isOver = true))
      while (!isOver) await look(true)
      await happening
    }
    for (;;) {
      const open = await look(shown.size < relays)
      if (open === 0 && shown.size >= relays && judge(await gatherEvidence(person)).faults.length === 0) break
      if (!stalled()) continue
      if (open !== 0) faults.push(`left open: ${open} relays, by the hive's own count`)
      break
    }

    const evidence = await gatherEvidence(person)
    const verdict = judge(evidence)
    const round = { ...verdict, faults: [...faults, ...verdict.faults], kills, evidence }
    await Promise.all([...hosts.map(host => host.stop()), broker.stop()])
    const outputs = Object.fromEntries(hosts.map((host, at) => [`host-${at}.log`, host.log]))
    const keptIn = await closeFolder(root, round.faults, { ...outputs, 'logs.json': asJson(evidence.logs) })
    return { ...round, keptIn }
  } catch (cause) {
    const logs = hosts.map(host => host.log).join('\n')
    throw new Error(`Round ${seed} broke off. Its homes are in ${root}. The hosts printed:\n${logs}`, { cause })
  } finally {
    await Promise.all([...hosts.map(host => host.stop('SIGKILL')), broker.stop(), model.close()])
    for (const cable of cables) cable.close()
  }
}
