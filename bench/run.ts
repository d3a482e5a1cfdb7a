import { existsSync } from 'node:fs'
import { mkdir, writeFile } from 'node:fs/promises'
import { availableParallelism, cpus, loadavg, totalmem } from 'node:os'
import { basename, join, resolve } from 'node:path'
import { Command, Option } from 'commander'
import { chart } from './chart.ts'
import type { Findings } from './figures.ts'
import { Lab, type Measure } from './lab.ts'
import { agentRelay, agentsIdle } from './measures/agents.ts'
import { blocks } from './measures/blocks.ts'
import { paint, scripts } from './measures/browser.ts'
import { cold } from './measures/cold.ts'
import { fanOutCost, fanOutScale } from './measures/fan-out.ts'
import { heap } from './measures/heap.ts'
import { hostsRelay } from './measures/hosts.ts'
import { landing } from './measures/landing.ts'
import { planScale, pool } from './measures/plans.ts'
import { relay } from './measures/relay.ts'
import { scheduler } from './measures/scheduler.ts'
import { startedAgent } from './measures/started-agent.ts'
import { sync } from './measures/sync.ts'
import { tenfold } from './measures/tenfold.ts'
import { turn } from './measures/turn.ts'
import { worktree } from './measures/worktree.ts'
import { report } from './report.ts'

const MEASURES: Record<string, Measure> = {
  relay,
  sync,
  'fan-out': fanOutCost,
  scale: fanOutScale,
  scheduler,
  agent: agentRelay,
  'agents-idle': agentsIdle,
  'started-agent': startedAgent,
  pool,
  plan: planScale,
  turn,
  blocks,
  heap,
  paint,
  scripts,
  cold,
  'hosts-relay': hostsRelay,
  worktree,
  landing,
  tenfold,
}

const command = new Command('npm run bench --')
  .description('Measures the plugin on the real host, with a scripted model that answers at once.')
  .addOption(new Option('--only <measure...>', 'run only these').choices(Object.keys(MEASURES)))
  .option('--quick', 'tiny sizes, to check that the measures run; the figures mean nothing')
  .option('--peer <tarball>', 'also measure another plugin that offers send_to_session')
  .option(
    '--profile',
    'write a CPU profile of each host that runs our plugin, and a trace of each page; this slows them',
  )
  .option('--out <folder>', 'where the results go', 'bench/results')
  .parse()
const options = command.opts<{ only?: string[]; quick?: boolean; peer?: string; profile?: boolean; out: string }>()
const quick = Boolean(options.quick)
const peer = options.peer && resolve(options.peer)
const out = resolve(options.out)
if (peer && !existsSync(peer))
  command.error(`There is no tarball at ${peer}. Make one with "npm pack" in that plugin's folder.`)

const machine = {
  cpu: cpus()[0]?.model.trim(),
  cores: availableParallelism(),
  memoryGiB: Math.round(totalmem() / 2 ** 30),
  system: `${process.platform} ${process.arch}`,
  node: process.version,
  loadAtStart: loadavg()[0],
}
const caption = `${machine.cpu}, ${machine.cores} cores, Node ${machine.node}. Real host, scripted model.${quick ? ' Quick sizes.' : ''}`
console.log(caption)
process.once('SIGINT', () => process.exit(130))

const measures: Record<string, Findings> = {}
for (const [name, measure] of Object.entries(MEASURES)) {
  if (options.only && !options.only.includes(name)) continue
  const lab = new Lab({ quick, peer, profileFolder: options.profile ? join(out, 'profiles', name) : undefined })
  const start = performance.now()
  console.log(`\n## ${name}\n`)
  try {
    measures[name] = await measure(lab)
    console.log(`${report(measures[name])}\n\nTook ${Math.round((performance.now() - start) / 1000)} s.`)
  } catch (error) {
    console.error(error)
    process.exitCode = 1
  } finally {
    await lab.close()
  }
}

const comparisons = Object.values(measures).flatMap(findings => findings.comparisons)
const targets = Object.values(measures).flatMap(findings => findings.targets)
const results = { takenAt: new Date(), machine, quick, peer: peer && basename(peer), measures }
await mkdir(out, { recursive: true })
await writeFile(join(out, 'results.json'), `${JSON.stringify(results, null, 2)}\n`)
await writeFile(join(out, 'chart.svg'), chart(comparisons, caption))
console.log(`\n## All targets\n\n${report({ comparisons: [], targets })}\n\nThe figures and the chart are in ${out}`)
