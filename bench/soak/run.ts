// `npm run soak`: rounds of work under kills, side by side, until both totals are reached or a round finds a fault.

import { availableParallelism } from 'node:os'
import { Command, InvalidArgumentError } from 'commander'
import { runRound } from './round.ts'
import { runSeveralRound } from './several.ts'

const KILLS_PER_ROUND = 10

function positive(text: string): number {
  if (!/^[1-9]\d*$/.test(text.trim())) throw new InvalidArgumentError('Use a whole number above 0.')
  return Number(text)
}

const goal = new Command('soak')
  .description('Kill a real host again and again under random work, with a scripted model, and check that none is lost')
  .option('--kills <count>', 'at least this many kills', positive, 100)
  .option('--relays <count>', 'at least this many relays', positive, 5000)
  .option('--seed <text>', 'decides the work and the kills, though not the timing', '1')
  .option('--hosts <count>', 'hosts in one hive; with several, the broker is killed and links are cut too', positive, 1)
  .option('--lanes <count>', 'hosts at a time', positive, Math.min(4, availableParallelism()))
  .parse()
  .opts<{ kills: number; relays: number; seed: string; hosts: number; lanes: number }>()

const planned = Math.ceil(goal.kills / KILLS_PER_ROUND)
const share = { kills: Math.ceil(goal.kills / planned), relays: Math.ceil(goal.relays / planned) }
const total = { rounds: 0, kills: 0, relays: 0, answers: 0, cancels: 0, faults: 0 }
const began = performance.now()

async function runNextRound(): Promise<void> {
  total.rounds += 1
  const seed = `${goal.seed}-${total.rounds}`
  const options = { seed, ...share }
  const { kills, relays, faults, evidence, keptIn } = await (goal.hosts > 1
    ? runSeveralRound(options, goal.hosts)
    : runRound(options))
  total.kills += kills
  total.relays += relays
  total.answers += evidence.deeds.answers.size
  total.cancels += evidence.deeds.cancelled.size
  total.faults += faults.length
  console.log(`Round ${seed}: ${kills} kills, ${relays} relays, ${faults.length} faults`)
  for (const fault of faults) console.log(`  ${fault}`)
  if (keptIn) console.log(`  Its home and logs are in ${keptIn}`)
}

await Promise.all(
  Array.from({ length: Math.ceil(goal.lanes / goal.hosts) }, async () => {
    while (total.faults === 0 && total.rounds < planned) await runNextRound()
  }),
)
// How many relays a round gets through is a matter of chance, so the planned ones can fall short.
while (total.faults === 0 && total.relays < goal.relays && total.rounds < 2 * planned + 1) await runNextRound()

const passed = total.faults === 0 && total.relays >= goal.relays
const seconds = Math.round((performance.now() - began) / 1000)
console.log(
  `${passed ? 'Passed' : 'Failed'} in ${seconds} s: ${total.kills} kills, ${total.relays} of ${goal.relays} relays, ` +
    `${total.answers} page answers, ${total.cancels} cancels, ${total.faults} faults`,
)
process.exitCode = passed ? 0 : 1
