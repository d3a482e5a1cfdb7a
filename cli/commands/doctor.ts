import { type Command, Option } from 'commander'
import { createClient, type Health, type HiveClient } from '../../lib/api/index.ts'
import manifest from '../../package.json' with { type: 'json' }
import { type Check, checksOf } from '../checks.ts'
import { type Connection, connect } from '../connection.ts'
import { budgetChecks } from '../costs.ts'
import { explainFailure, Failure, misuse } from '../failure.ts'
import { bugReport } from '../live/report.ts'
import { type LiveOptions, type LiveRun, runTrials } from '../live/run.ts'
import { TRIALS } from '../live/trials.ts'
import { examples, positiveInteger, trimmed } from '../options.ts'
import { programChecks } from '../programs.ts'
import { inertLine } from '../terminal/inert.ts'
import { note, print, printJson } from '../terminal/output.ts'
import { toned } from '../terminal/tones.ts'
import { hostChecks } from './hosts.ts'

const PATIENCE_MS = 10_000
const TRIAL_SECONDS = 180
const LONGEST_TRIAL_SECONDS = 3600

type Options = Partial<LiveOptions> & { live?: boolean; testWebhook?: boolean }
type Findings = { checks: Check[]; health?: Health }

/** A proxy that buffers lets every request through except this one. */
async function streamCheck(api: HiveClient): Promise<Check> {
  let detail = 'No event arrives. Turn off response buffering in any proxy on the way.'
  const onBreak = ({ message }: Error): void => {
    detail = message
  }
  for await (const _resync of api.events({ catchUp: true, signal: AbortSignal.timeout(PATIENCE_MS), onBreak })) {
    return { name: 'events', status: 'ok', detail: 'Changes arrive as they happen.' }
  }
  return { name: 'events', status: 'fail', detail }
}

async function examine({ api, hostUrl }: Connection): Promise<Findings> {
  const signal = AbortSignal.timeout(PATIENCE_MS)
  const health = await api.health({ signal }).catch((error: unknown) => {
    throw signal.aborted ? new Failure(`${hostUrl} takes the connection and does not answer. Restart DSH.`) : error
  })
  const [anonymous] = await Promise.allSettled([createClient({ baseUrl: hostUrl }).health({ signal })])
  const checks: Check[] = [
    { name: 'host', status: 'ok', detail: `${hostUrl} answers.` },
    ...checksOf(health, { version: manifest.version, needsToken: anonymous.status === 'rejected' }),
    ...(health.hostName ? hostChecks(await api.listHosts({ signal })) : []),
    ...(health.ok ? [await streamCheck(api)] : []),
    ...(health.ok ? await budgetChecks(api) : []),
    ...(health.ok ? await programChecks(api) : []),
  ]
  return { checks, health }
}

/** From an agent's shell the command acts as that session, which would get the trials' mail and could answer no hold. */
async function refuseInAgentShell(api: HiveClient): Promise<void> {
  const id = process.env.DSH_SESSION_ID?.trim()
  const session = id && (await api.getSession(id).catch(() => undefined))
  if (session) throw misuse("doctor --live cannot run in a session's shell. Run it in a terminal of your own.")
}

function summaryOf({ tokens, sessions: { archived, left } }: LiveRun): string {
  const rest = left > 0 ? ` ${left} more could not be archived or counted: their titles begin with "Doctor:".` : ''
  return `Spent ${tokens.toLocaleString('en')} tokens, cached input aside. Sessions made and archived: ${archived}.${rest}`
}

/** What makes the command fail. A host's fault comes before a model's, as it is the one to report. */
function faultOf(checks: Check[], run: LiveRun | undefined): string | undefined {
  const failed = [...checks, ...(run?.results ?? [])].filter(({ status }) => status === 'fail')
  const first = failed.find(check => !('cause' in check) || check.cause !== 'model') ?? failed[0]
  return (
    run?.cutShort?.message ??
    first?.detail ??
    (run?.sessions.left ? 'Not all of its sessions were archived.' : undefined)
  )
}

async function doctor(
  { live, testWebhook, cwd, model, timeout = TRIAL_SECONDS }: Options,
  command: Command,
): Promise<void> {
  const connection = connect(command)
  const { api, json } = connection
  if (live) await refuseInAgentShell(api)
  if (testWebhook) await api.testWebhook()
  if (live) note(`This spends tokens: it makes about 25 short model requests, in temporary sessions of its own.`)
  const { checks, health } = await examine(connection).catch((error: unknown): Findings => {
    if (!json) throw error
    return { checks: [{ name: 'host', status: 'fail', detail: explainFailure(error).line ?? '' }] }
  })
  const width = Math.max(...[...checks, ...(live ? TRIALS : [])].map(({ name }) => name.length))
  const show = ({ name, status, detail, quote }: Check & { quote?: string | undefined }): void => {
    const text = quote ? `${detail} DSH says: ${quote}` : detail
    if (!json) print(`${toned(status.padEnd(4))}  ${name.padEnd(width)}  ${inertLine(text)}`)
  }
  for (const check of checks) show(check)

  if (live && health && !health.tools)
    throw new Failure('The plugin is too old for --live. Upgrade it, and restart DSH.')
  const options = { cwd, model, timeout: Math.min(timeout, LONGEST_TRIAL_SECONDS) }
  const run = live && health?.ok ? await runTrials(api, health, options, show) : undefined
  const fault = faultOf(checks, run)
  // Some seams show that they are missing only once a turn has run.
  const latest = run && json ? await api.health().catch(() => health) : health
  if (json) printJson(live ? bugReport(!fault, checks, latest, run) : { ok: !fault, checks })
  if (run) note(summaryOf(run))
  if (fault) throw new Failure(fault)
}

export function addDoctor(program: Command): void {
  const forLive = (flags: string, description: string): Option => new Option(flags, `with --live: ${description}`)
  program
    .command('doctor')
    .description('check that DSH, the plugin and the agents work, and name a fix for each fault')
    .option('--test-webhook', 'send a test message to the webhook first')
    .option('--live', "also try the main flows with DSH's model, which spends tokens")
    .addOption(forLive('--model <id>', "the model to try (default: DSH's)").argParser(trimmed))
    .addOption(
      forLive('--cwd <folder>', 'a folder on the machine where DSH runs, if that is not this one').argParser(trimmed),
    )
    .addOption(
      forLive('--timeout <seconds>', `how long each trial may take (default: ${TRIAL_SECONDS})`).argParser(
        positiveInteger,
      ),
    )
    .addHelpText('after', examples('doctor', 'doctor --live', 'doctor --url https://dsh.example.com --json'))
    .action(doctor)
}
