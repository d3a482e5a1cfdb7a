import type { TestHost } from '../../e2e/support/host.ts'
import type { TestSession } from '../../e2e/support/session.ts'
import { createArchive, createUsedSessions } from '../archive.ts'
import { fanOut } from '../delegate.ts'
import { alternate, compare, mapValues, median, target } from '../figures.ts'
import type { Lab, Measure } from '../lab.ts'
import { timeRequests } from '../requests.ts'

type Team = { host: TestHost; sessions: TestSession[] }

/** Restarted like the archive's host, so that both have loaded their sessions from the disk. */
async function floorWith(lab: Lab, count: number): Promise<Team> {
  const host = await lab.floor()
  const sessions = await createUsedSessions(host, count)
  await host.restart('SIGTERM')
  return { host, sessions }
}

async function loadSessions({ host, sessions }: Team): Promise<void> {
  for (const { id } of sessions) await host.rpc.call('session.models', { sessionId: id })
}

/** The main measures again, with ten times the usual past and live sessions. DSH slows with those, so the floor has as many. */
export const tenfold: Measure = async lab => {
  const size = lab.size({ sessions: 500, relays: 1_000_000 }, { sessions: 10, relays: 6000 })
  const width = size.sessions / 10
  const teams = { floor: await floorWith(lab, size.sessions), hive: await createArchive(lab, size) }
  await Promise.all(Object.values(teams).map(loadSessions))

  const relays = await alternate(teams, { rounds: lab.size(60, 3), warmUp: lab.size(10, 1) }, (team, round) =>
    fanOut(team.host, team.sessions.slice(round, round + 1)),
  )
  const fanOuts = await alternate(teams, { rounds: lab.size(3, 2), warmUp: 1 }, team =>
    fanOut(team.host, team.sessions.slice(-width)),
  )
  const relayMs = mapValues(relays, runs => runs.map(run => run.askedMs))
  const fanOutMs = mapValues(fanOuts, runs => runs.map(run => run.readMs))

  const at = `${size.sessions} live sessions and ${size.relays.toLocaleString('en-US')} relays`
  const requests = await timeRequests(teams.hive, { at, rounds: lab.size(40, 3), limitMs: 100 })
  const sides = [
    { name: `One relay at ${at}`, ...relayMs },
    { name: `A fan-out to ${width} at ${at}`, ...fanOutMs },
  ]
  return {
    comparisons: [
      ...sides.map(({ name, hive, floor }) => compare(name, 'ms', { hive, floor })),
      ...requests.comparisons,
    ],
    targets: [
      ...sides.map(({ name, hive, floor }) =>
        target(`${name}, against the floor`, median(hive) / median(floor), 1.2, '×'),
      ),
      ...requests.targets,
    ],
  }
}
