import { spawnSync } from 'node:child_process'
import { join, resolve } from 'node:path'
import { styleText } from 'node:util'
import { Command, InvalidArgumentError, Option } from 'commander'
import { createClient } from '../lib/api/index.ts'
import { routes } from '../lib/view/routes.ts'
import { findNatsServer, PACKAGE_ROOT } from './host/index.ts'
import { HOST_NAMES, launchSeveral, type Several } from './hosts/index.ts'
import { choosePort, DEMO_DATA, launch, type Mode } from './launch.ts'
import { quit, runUntilStopped } from './lifetime.ts'
import { NIGHT } from './story/night.ts'

function hostCount(given: string): number {
  const count = Number(given)
  if (Number.isInteger(count) && count >= 2 && count <= HOST_NAMES.length) return count
  throw new InvalidArgumentError(`Use a number from 2 to ${HOST_NAMES.length}.`)
}

const options = new Command('npm start --')
  .description('Starts a real DSH host with Session Hive, in a home of its own. Set PORT to choose the port.')
  .option('--live', 'use your DEEPSEEK_API_KEY and the current folder, in place of the scripted story')
  .addOption(new Option('--large', 'add 50 busy sessions to the story').conflicts('live'))
  .addOption(
    new Option('--hosts <count>', 'spread the story over several hosts and a broker')
      .argParser(hostCount)
      .conflicts(['live', 'large']),
  )
  .option('--data <folder>', 'where the demo keeps its data', DEMO_DATA)
  .addOption(new Option('--build').hideHelp())
  .parse()
  .opts<{ live?: boolean; large?: boolean; hosts?: number; data: string; build?: boolean }>()

const mode: Mode = options.live ? 'live' : options.large ? 'large' : 'story'
const cwd = process.env.DEMO_CWD ?? process.cwd()
const folder = join(resolve(cwd, options.data), options.hosts ? `hosts-${options.hosts}` : mode)

const SCRIPTED = 'The host, the sessions and the tools are real. The model is a script, and needs no key.'
const ABOUT: Record<Mode, string> = {
  story: `A night's plan is running on a small library. Its workers make mistakes, and the hive sends those back.\n  In about a minute it leaves you one branch that passes its tests. Other work waits for you in the inbox.\n  ${SCRIPTED}`,
  large: `Fifty sessions are at work beside the story.\n  ${SCRIPTED}`,
  live: `Sessions work in ${cwd} with your key. Nothing is spent until you send a task.`,
}

function build(): void {
  console.log('Building the dashboard and the plugin…')
  const { status, signal, stdout, stderr } = spawnSync('pnpm run build', {
    shell: true,
    cwd: PACKAGE_ROOT,
    encoding: 'utf8',
  })
  if (signal === 'SIGINT') process.exit(0)
  if (status !== 0) throw new Error(`${stdout}${stderr}\nThe build failed.`)
}

async function startSeveral(count: number, port: number): Promise<Several> {
  console.log(`Starting a broker and ${count} hosts…`)
  const several = await launchSeveral(count, port, folder)
  const lines = [...several.hosts].map(
    ([name, host]) => `  ${name.padEnd(14)}${styleText(['bold', 'cyan'], `${host.url}/hive/`)}`,
  )
  console.log(`
${lines.join('\n')}

  Each address shows the whole hive. A task for another host needs your permission, in the inbox.
  ${SCRIPTED}
  Ctrl-C stops them all. To begin afresh, delete ${folder}
`)
  return several
}

await runUntilStopped(async () => {
  if (mode === 'live' && !process.env.DEEPSEEK_API_KEY?.trim()) {
    throw new Error('--live needs your key. Set DEEPSEEK_API_KEY, or leave --live out for the scripted demo.')
  }
  const port = await choosePort()
  if (options.hosts) findNatsServer()
  if (options.build) build()
  if (options.hosts) return startSeveral(options.hosts, port)
  console.log('Starting DSH…')
  const host = await launch({ mode, port, folder, cwd })
  // Ctrl-C reaches the host too, and may end it before this process has heard the signal.
  void host.exited.then(() => setTimeout(quit, 200, 'DSH has stopped.'))
  const { items: plans } = await createClient({ baseUrl: host.url }).listPlans()
  const page = mode === 'story' && plans.some(({ name }) => name === NIGHT) ? routes.plan(NIGHT) : routes.overview
  console.log(`
  Session Hive  ${styleText(['bold', 'cyan'], `${host.url}/hive${page}`)}

  ${ABOUT[mode]}
  Ctrl-C stops it. To begin afresh, delete ${folder}
`)
  return host
})
