// `npm run soak`: rounds of work under kills, side by side, until both totals are reached or a round finds a fault.

import { availableParallelism } from 'node:os'
import { Command, InvalidArgumentError, Option } from 'commander'
import { BREAKS } from './night/breaks.ts'
import { faultsWhenBroken, tallyNight } from './night/runs.ts'
import { type RoundOptions, runRound, type Tally } from './round.ts'
import { runSeveralRound } from './several.ts'

/** Of trees. A night is one round, so that whatever one kill leaves behind meets all the later ones. */
const KILLS_PER_ROUND = 10
const RELAYS = { trees: 5000, night: 500 }

function positive(text: string): number {
  if (!/^[1-9]\d*$/.test(text.trim())) throw new InvalidArgumentError('Use a whole number above 0.')
  return Number(text)
}

const goal = new Command('soak')
  .description('Kill a real host again and again under random work, with a scripted model, and check that none is lost')
  .option('--kills <count>', 'at least this many kills', positive, 100)
  .option(
    '--relays <count>',
    `at least this many relays (default: ${RELAYS.trees}, or ${RELAYS.night} in a night)`,
    positive,
  )
  .option('--seed <text>', 'decides the work and the kills, though not the timing', '1')
  .option('--hosts <count>', 'hosts in one hive; with several, the broker is killed too', positive, 1)
  .option('--lanes <count>', 'hosts at a time', positive, Math.min(4, availableParallelism()))
  .option('--night', 'plans, budgets, checks, reviewers, landing and agents, also under outages and a full disk')
  .addOption(
    new Option('--break [kinds...]', 'check the judge of a night on a plugin that is broken on purpose').choices(
      Object.keys(BREAKS),
    ),
  )
  .parse()
  .opts<{
    kills: number
    relays?: number
    seed: string
    hosts: number
    lanes: number
    night?: true
    break?: true | string[]
  }>()

const inLanes = (work: () => Promise<void>): Promise<unknown> =>
  Promise.all(Array.from({ length: Math.ceil(goal.lanes / goal.hosts) }, work))

const listed = (counts: Tally['counts']): string =>
  Object.entries(counts)
    .map(([name, count]) => `${count} ${name}`)
    .join(', ')

async function tallyRound(options: RoundOptions): Promise<Tally> {
  if (goal.night) return tallyNight(options, goal.hosts, console.log)
  const round = await (goal.hosts > 1 ? runSeveralRound(options, goal.hosts) : runRound(options))
  const { answers, cancelled } = round.evidence.deeds
  return { ...round, counts: { 'page answers': answers.size, cancels: cancelled.size } }
}

async function soak(): Promise<boolean> {
  const leastRelays = goal.relays ?? RELAYS[goal.night ? 'night' : 'trees']
  const planned = goal.night ? 1 : Math.ceil(goal.kills / KILLS_PER_ROUND)
  const share = { kills: Math.ceil(goal.kills / planned), relays: Math.ceil(leastRelays / planned) }
  const total: Tally['counts'] & { relays: number; faults: number } = { kills: 0, relays: 0, faults: 0 }
  const began = performance.now()
  let rounds = 0

  async function runNextRound(): Promise<void> {
    const seed = `${goal.seed}-${++rounds}`
    const { kills, relays, faults, counts, notes = [], keptIn } = await tallyRound({ seed, ...share })
    const all = { kills, relays, faults: faults.length, ...counts }
    for (const [name, count] of Object.entries(all)) total[name] = (total[name] ?? 0) + count
    console.log(`Round ${seed}: ${listed(all)}`)
    for (const line of [...notes, ...faults]) console.log(`  ${line}`)
    if (keptIn) console.log(`  Its home and logs are in ${keptIn}`)
  }

  await inLanes(async () => {
    while (total.faults === 0 && rounds < planned) await runNextRound()
  })
  // How many relays a round gets through is a matter of chance, so the planned ones can fall short.
  while (total.faults === 0 && total.relays < leastRelays && rounds < 2 * planned + 1) await runNextRound()

  const passed = total.faults === 0 && total.relays >= leastRelays
  const seconds = Math.round((performance.now() - began) / 1000)
  console.log(`${passed ? 'Passed' : 'Failed'} in ${seconds} s: ${listed(total)}`)
  return passed
}

async function checkJudge(kinds: string[]): Promise<boolean> {
  const waiting = kinds.values()
  let passed = true
  await inLanes(async () => {
    for (const kind of waiting) {
      const faults = await faultsWhenBroken(kind)
      console.log(faults.length > 0 ? `Found (${faults.length}) ${faults[0]}` : `Missed: ${kind}`)
      passed &&= faults.length > 0
    }
  })
  return passed
}

const passed = await (goal.break ? checkJudge(goal.break === true ? Object.keys(BREAKS) : goal.break) : soak())
process.exitCode = passed ? 0 : 1
