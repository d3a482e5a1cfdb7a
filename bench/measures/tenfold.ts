import { createArchive } from '../archive.ts'
import { fanOut } from '../delegate.ts'
import { alternate, compare, mapValues, median, percentile, target } from '../figures.ts'
import { createWorkers, type Measure, timed } from '../lab.ts'
import { requestsOn } from '../requests.ts'

/** The main measures again, on a host with ten times the usual past and live sessions, beside a new one. */
export const tenfold: Measure = async lab => {
  const size = lab.size({ sessions: 500, relays: 1_000_000 }, { sessions: 10, relays: 6000 })
  const width = size.sessions / 10
  const archive = await createArchive(lab, size)
  const fresh = await lab.hive()
  const teams = {
    large: { host: archive.host, workers: (await createWorkers(archive.host, size.sessions)).slice(0, width) },
    new: { host: fresh, workers: await createWorkers(fresh, width) },
  }
  const relays = await alternate(teams, { rounds: lab.size(50, 3), warmUp: lab.size(10, 1) }, (team, round) =>
    fanOut(team.host, team.workers.slice(round % width, (round % width) + 1)),
  )
  const fanOuts = await alternate(teams, { rounds: lab.size(5, 2), warmUp: 1 }, team => fanOut(team.host, team.workers))
  const relayMs = mapValues(relays, runs => runs.map(run => run.askedMs))
  const fanOutMs = mapValues(fanOuts, runs => runs.map(run => run.readMs))
  const requestMs = await alternate(await requestsOn(archive), { rounds: lab.size(40, 3), warmUp: 3 }, timed)
  const slowest = Object.entries(requestMs)
    .map(([name, samples]) => ({ name, ms: percentile(samples, 95) }))
    .reduce((worst, next) => (next.ms > worst.ms ? next : worst))

  const large = `${size.sessions} live sessions and ${size.relays.toLocaleString('en-US')} relays`
  return {
    comparisons: [
      compare('One relay', 'ms', relayMs),
      compare(`Fan-out to ${width}`, 'ms', fanOutMs),
      compare(`Requests at ${large}`, 'ms', requestMs),
    ],
    targets: [
      target(`One relay at ${large}, against a new host`, median(relayMs.large) / median(relayMs.new), 1.3, '×'),
      target(`A fan-out at ${large}, against a new host`, median(fanOutMs.large) / median(fanOutMs.new), 1.3, '×'),
      target(`Slowest request at ${large}, p95 (${slowest.name})`, slowest.ms, 100, 'ms'),
    ],
  }
}
