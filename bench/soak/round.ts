// One round of trees of delegations: the host is killed again and again, then left to finish and judged.

import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { createClient } from '../../lib/api/index.ts'
import { type Line, linesOfLog } from './conversation.ts'
import { asJson } from './folder.ts'
import { type Evidence, judge, type Verdict } from './judge.ts'
import { respond } from './model.ts'
import { Person } from './person.ts'
import { Plan, SESSIONS_BY_DEPTH } from './plan.ts'
import { LOOK_EVERY_MS, Rig } from './rig.ts'

export type RoundOptions = { seed: string; kills: number; relays: number }

export type Round = Verdict & {
  kills: number
  evidence: Evidence
  /** The home, the host's output and the logs, kept where there are faults. */
  keptIn?: string
}

/** What is printed of any kind of round. */
export type Tally = Pick<Round, 'kills' | 'relays' | 'faults' | 'keptIn'> & {
  /** By their names. They are added up over the rounds. */
  counts: Record<string, number>
  notes?: string[]
}

const SESSIONS = SESSIONS_BY_DEPTH.flat()
/** Of the tasks that the model is shown, a few are typed by the person and so are not relays. */
const TASKS_PER_RELAY = 1.1

export async function runRound({ seed, kills, relays }: RoundOptions): Promise<Round> {
  const plan = new Plan(seed)
  const shown = new Map<string, number>()
  await using rig = await Rig.create(seed, request => respond(plan, request, shown))
  const { host, faults } = rig

  async function gatherEvidence(person: Person): Promise<Evidence> {
    const logs = new Map<string, Line[]>()
    for (const id of SESSIONS) logs.set(id, linesOfLog(await host.rpc.history(id)))
    return { tasks: plan.tasks, logs, shown, deeds: person.deeds }
  }

  async function finishWork(person: Person): Promise<string[]> {
    for (;;) {
      const open = await person.look({ moreWork: false })
      const idle = open === 0 && !(await host.rpc.sessions()).some(session => session.running)
      if (idle && judge(await gatherEvidence(person)).faults.length === 0) return []
      if (rig.stalled) return open > 0 ? [`left open: ${open} relays, by the hive's own count`] : []
      await setTimeout(LOOK_EVERY_MS)
    }
  }

  try {
    await rig.boot()
    const cwd = join(rig.root, 'project')
    await mkdir(cwd)
    for (const id of SESSIONS) await host.rpc.createSession({ cwd, id, title: id, preset: 'minimal' })
    // DSH writes a new session some 200 ms after it answers, so an early kill would take sessions that the plan needs.
    await host.stop()
    await rig.start()
    const person = new Person(plan, createClient({ baseUrl: host.url }), host.rpc)

    await rig.underKills({
      count: kills,
      progress: () => shown.size / (TASKS_PER_RELAY * relays),
      chores: [() => person.look({ moreWork: true })],
    })
    faults.push(...(await finishWork(person)))
    await host.restart()
    for (const id of SESSIONS) await rig.checkOpens(id)
    const evidence = await gatherEvidence(person)
    const verdict = judge(evidence)
    faults.push(...verdict.faults)
    return { ...verdict, faults, kills, evidence, keptIn: await rig.close({ 'logs.json': asJson(evidence.logs) }) }
  } catch (cause) {
    throw rig.brokeOff(cause)
  }
}
