// A busy hive: teams whose leads give each worker a new task as soon as it is free. The work is only acted.
// It goes on until a chain has used its allowance, and then waits in the inbox like any runaway.
import { mkdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { HiveClient } from '../../lib/api/index.ts'
import type { HostRpc } from '../host/index.ts'
import {
  call,
  fail,
  type ModelRequest,
  type Reply,
  type Responder,
  slowly,
  together,
  withUsage,
} from '../model/index.ts'
import { improvise } from '../story/improvise.ts'
import { isDigest, isResume, wordsOf } from '../story/mail.ts'
import { assign, perform, read, type Scene } from '../story/scene.ts'
import { TEAMS, type Team } from './teams.ts'

export interface CrowdOptions {
  /** Each has a lead and ten workers. */
  teams: number
  /** The mean time of a worker's model step. A task has three. */
  stepMs: number
}

export const FULL_CROWD: CrowdOptions = { teams: TEAMS.length, stepMs: 10_000 }

const FAILURE_RATE = 0.03
const NOTES = 'NOTES.md'

const leadId = (team: Team): string => `${team.workspace}-lead`
const workerId = (team: Team, index: number): string => `${team.workspace}-${index + 1}`
const around = (mean: number): number => Math.round(mean * (0.5 + Math.random()))

const work: Scene = [
  read(NOTES),
  call('glob', { pattern: '*.md' }),
  ({ cue }) =>
    Math.random() < FAILURE_RATE
      ? fail(400, 'The request was cut off before the model could read it.')
      : `Done: ${wordsOf(cue)}\n\nThis reply is scripted, and no file has changed.`,
]

async function keepBusy(api: HiveClient, team: Team): Promise<Reply> {
  const { items: open } = await api.listRelays({ from: leadId(team), state: 'open' })
  const tasks = team.areas
    .map((area, index) => ({ id: workerId(team, index), text: team.task(area) }))
    .filter(({ id }) => !open.some(relay => relay.to === id))
  return tasks.length > 0 ? together(...tasks.map(({ id, text }) => assign(id, text, 'each'))) : 'Everyone has work.'
}

async function leadStep(api: HiveClient, team: Team, request: ModelRequest): Promise<Reply> {
  const cue = request.inputs.at(-1) ?? ''
  return isDigest(cue) || isResume(cue) || cue.includes(team.goal) ? keepBusy(api, team) : perform(improvise, request)
}

/** Plays the crowd's sessions, and leaves all others to `others`. */
export function crowdModel(api: HiveClient, { stepMs }: CrowdOptions, others: Responder = () => 'OK.'): Responder {
  return async request => {
    const team = TEAMS.find(({ workspace }) => request.sessionId.startsWith(`${workspace}-`))
    if (!team) return others(request)
    const usage = { input: around(1200), output: around(200), cached: Math.round(request.bytes / 4) }
    if (request.sessionId === leadId(team)) return withUsage(await leadStep(api, team, request), usage)
    const reply = perform(
      cue => (team.areas.some(area => cue.includes(team.task(area))) ? work : improvise(cue)),
      request,
    )
    return withUsage(slowly(reply, around(stepMs)), usage)
  }
}

/** Creates the teams that are missing, and sets each one that is at rest to work. */
export async function startCrowd(
  api: HiveClient,
  rpc: HostRpc,
  workspaces: string,
  options: CrowdOptions,
): Promise<void> {
  const atRest: Team[] = []
  for (const team of TEAMS.slice(0, options.teams)) {
    const [latest] = (await api.listRelays({ to: leadId(team), q: team.goal, limit: 1 })).items
    if (!latest) {
      const cwd = join(workspaces, team.workspace)
      await mkdir(cwd, { recursive: true })
      await writeFile(join(cwd, NOTES), `# ${team.workspace}\n\n${team.goal}\n`)
      for (const [index, title] of team.areas.entries())
        await rpc.createSession({ id: workerId(team, index), title, cwd })
      await rpc.createSession({ id: leadId(team), title: team.lead, cwd })
    }
    if (latest?.endedAt !== null) atRest.push(team)
  }
  // Only now, as a busy host is slow to create sessions.
  for (const team of atRest) await api.sendRelays({ to: [leadId(team)], text: team.goal })
}
