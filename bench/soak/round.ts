// One round of a soak: a real host in a new home, killed again and again, then left to finish and judged.

import { mkdir, mkdtemp, realpath, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { type StopSignal, WebHost } from '../../demo/host/index.ts'
import { serveModel } from '../../demo/model/index.ts'
import { createClient } from '../../lib/api/index.ts'
import { messageOf } from '../../lib/contract/errors.ts'
import { type Line, linesOfLog } from './conversation.ts'
import { type Evidence, judge, type Verdict } from './judge.ts'
import { respond } from './model.ts'
import { Person } from './person.ts'
import { chance, Plan, SESSIONS_BY_DEPTH } from './plan.ts'

export type RoundOptions = { seed: string; kills: number; relays: number }

export type Round = Verdict & {
  kills: number
  evidence: Evidence
  /** The home, the host's output and the logs, kept where there are faults. */
  keptIn?: string
}

const SESSIONS = SESSIONS_BY_DEPTH.flat()
/** Of the tasks that the model is shown, a few are typed by the person and so are not relays. */
const TASKS_PER_RELAY = 1.1
const LOOK_EVERY_MS = 60
/** With no request to the model for this long, nothing more is going to happen. */
const STALL_MS = 30_000
/** The share of restarts that are themselves killed, late in the boot, when recovery runs. */
const KILLED_BOOTS = 0.15

export async function runRound({ seed, kills, relays }: RoundOptions): Promise<Round> {
  const root = await realpath(await mkdtemp(join(tmpdir(), 'session-hive-soak-')))
  const plan = new Plan(seed)
  const shown = new Map<string, number>()
  const faults: string[] = []
  let lastActive = 0
  let onRequest = (): void => {}
  const model = await serveModel(request => {
    lastActive = performance.now()
    onRequest()
    return respond(plan, request, shown)
  })
  const host = new WebHost({ home: join(root, 'home'), modelUrl: model.url })
  const stalled = (): boolean => performance.now() - lastActive > STALL_MS
  const signalOf = (kill: number): StopSignal => (chance(seed, kill, 'signal') < 0.7 ? 'SIGKILL' : 'SIGTERM')
  let bootMs = 0

  async function start(): Promise<void> {
    const began = performance.now()
    await host.start()
    lastActive = performance.now()
    bootMs = lastActive - began
  }

  /** Keeps the person busy until a random point in this life's share of the work, then kills the host. */
  async function workUntilKilled(person: Person, kill: number): Promise<void> {
    const fatal = (TASKS_PER_RELAY * relays * (kill - chance(seed, kill, 'life'))) / kills
    const due = Promise.withResolvers<void>()
    onRequest = () => shown.size >= fatal && due.resolve()
    let alive = true
    const killed = due.promise.then(async () => {
      await setTimeout(chance(seed, kill, 'delay') * LOOK_EVERY_MS)
      alive = false
      await host.stop(signalOf(kill))
    })
    while (alive) {
      await person.look({ moreWork: true }).catch(error => {
        if (alive) throw error
      })
      if (alive && stalled()) {
        faults.push(`stalled: nothing reached the model for ${STALL_MS} ms before kill ${kill}`)
        lastActive = performance.now()
        due.resolve()
      }
      await setTimeout(LOOK_EVERY_MS)
    }
    await killed
  }

  async function killWhileBooting(kill: number): Promise<void> {
    const booting = host.start().catch(() => 'The kill came first, as it was meant to.')
    await setTimeout(bootMs * (0.7 + 0.4 * chance(seed, kill, 'delay')))
    await host.stop(signalOf(kill))
    await booting
  }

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
      if (stalled()) return open > 0 ? [`left open: ${open} relays, by the hive's own count`] : []
      await setTimeout(LOOK_EVERY_MS)
    }
  }

  /** Loads a session as DSH's page does. The host refuses to show a log that holds one message twice. */
  async function faultsOfOpening(sessionId: string): Promise<string[]> {
    try {
      await host.rpc.call('session.models', { sessionId })
      const ids = (await host.rpc.history(sessionId)).flatMap(({ type, data }) =>
        type === 'user/message' ? data.id : [],
      )
      return new Set(ids).size === ids.length ? [] : [`does not open: ${sessionId} holds a message twice`]
    } catch (error) {
      return [`does not open: ${sessionId}, ${messageOf(error)}`]
    }
  }

  try {
    await host.boot()
    const cwd = join(root, 'project')
    await mkdir(cwd)
    for (const id of SESSIONS) await host.rpc.createSession({ cwd, id, title: id, preset: 'minimal' })
    // DSH writes a new session some 200 ms after it answers, so an early kill would take sessions that the plan needs.
    await host.stop()
    await start()
    const person = new Person(plan, createClient({ baseUrl: host.url }), host.rpc)

    for (let kill = 1; kill <= kills; kill++) {
      if (host.pid) await workUntilKilled(person, kill)
      else await killWhileBooting(kill)
      const nextBootIsKilled = kill < kills && chance(seed, kill, 'boot') < KILLED_BOOTS
      if (!nextBootIsKilled) await start()
    }
    faults.push(...(await finishWork(person)))
    await host.restart()
    for (const id of SESSIONS) faults.push(...(await faultsOfOpening(id)))
    const evidence = await gatherEvidence(person)
    const verdict = judge(evidence)
    faults.push(...verdict.faults)

    await host.stop()
    const round = { ...verdict, faults, kills, evidence }
    if (faults.length === 0) {
      await rm(root, { recursive: true })
      return round
    }
    await writeFile(join(root, 'logs.json'), JSON.stringify(Object.fromEntries(evidence.logs), null, 2))
    await writeFile(join(root, 'host.log'), host.log)
    return { ...round, keptIn: root }
  } catch (cause) {
    throw new Error(`Round ${seed} broke off. Its home is in ${root}. The host printed:\n${host.log}`, { cause })
  } finally {
    await host.stop('SIGKILL')
    await model.close()
  }
}
