import type { TestHost } from '../../e2e/support/host.ts'
import { type Archive, addRelays, createUsedSessions } from '../archive.ts'
import { fanOut } from '../delegate.ts'
import { alternate, compare, mapValues, median, target } from '../figures.ts'
import type { Measure } from '../lab.ts'
import { timeRequests } from '../requests.ts'

async function withSessions(host: TestHost, count: number): Promise<Archive> {
  return { host, sessions: await createUsedSessions(host, count) }
}

async function loadSessions({ host, sessions }: Archive): Promise<void> {
  for (const { id } of sessions) await host.rpc.call('session.models', { sessionId: id })
}

/** The main measures again, with ten times the usual past and live sessions. DSH slows with those, so the floor has as many. */
export const tenfold: Measure = async lab => {
  const size = lab.size({ sessions: 500, relays: 1_000_000 }, { sessions: 10, relays: 6000 })
  const width = size.sessions / 10
  const hosts = [await lab.hive(), await lab.floor()] as const
  const [hive, floor] = await Promise.all([
    withSessions(hosts[0], size.sessions),
    withSessions(hosts[1], size.sessions),
  ])
  const teams = { hive, floor }
  // Adding relays restarts the one host, so both load their sessions from the disk.
  await floor.host.restart('SIGTERM')
  await addRelays(hive, size.relays)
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
  const requests = await timeRequests(hive, at, lab.size(60, 3))
  const sides = [
    { name: `One relay at ${at}`, ms: relayMs },
    { name: `A fan-out to ${width} at ${at}`, ms: fanOutMs },
  ]
  return {
    comparisons: [...sides.map(({ name, ms }) => compare(name, 'ms', ms)), ...requests.comparisons],
    targets: [
      ...sides.map(({ name, ms }) =>
        target(`${name}, against the floor`, median(ms.hive) / median(ms.floor), 1.2, '×'),
      ),
      ...requests.targets,
    ],
  }
}
