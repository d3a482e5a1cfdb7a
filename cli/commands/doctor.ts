import type { Command } from 'commander'
import { createClient, type HiveClient } from '../../lib/api/index.ts'
import manifest from '../../package.json' with { type: 'json' }
import { type Check, checksOf } from '../checks.ts'
import { type Connection, connect } from '../connection.ts'
import { explainFailure, Failure } from '../failure.ts'
import { examples } from '../options.ts'
import { inertLine } from '../terminal/inert.ts'
import { print, printJson } from '../terminal/output.ts'
import { toned } from '../terminal/tones.ts'

const PATIENCE_MS = 10_000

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

async function examine({ api, hostUrl }: Connection): Promise<Check[]> {
  const signal = AbortSignal.timeout(PATIENCE_MS)
  const health = await api.health({ signal }).catch((error: unknown) => {
    throw signal.aborted ? new Failure(`${hostUrl} takes the connection and does not answer. Restart DSH.`) : error
  })
  const [anonymous] = await Promise.allSettled([createClient({ baseUrl: hostUrl }).health({ signal })])
  return [
    { name: 'host', status: 'ok', detail: `${hostUrl} answers.` },
    ...checksOf(health, { version: manifest.version, needsToken: anonymous.status === 'rejected' }),
    ...(health.ok ? [await streamCheck(api)] : []),
  ]
}

export function addDoctor(program: Command): void {
  program
    .command('doctor')
    .description('check the host, its seams, the ledger and the tool names')
    .option('--test-webhook', 'send a test message to the webhook first')
    .addHelpText('after', examples('doctor', 'doctor --url https://dsh.example.com --json'))
    .action(async (options: { testWebhook?: boolean }, command: Command) => {
      const connection = connect(command)
      if (options.testWebhook) await connection.api.testWebhook()
      const checks = await examine(connection).catch((error: unknown): Check[] => {
        if (!connection.json) throw error
        return [{ name: 'host', status: 'fail', detail: explainFailure(error).line ?? '' }]
      })
      const failed = checks.find(({ status }) => status === 'fail')
      const width = Math.max(...checks.map(({ name }) => name.length))
      if (connection.json) printJson({ ok: !failed, checks })
      else
        for (const { name, status, detail } of checks)
          print(`${toned(status.padEnd(4))}  ${name.padEnd(width)}  ${inertLine(detail)}`)
      if (failed) throw new Failure(failed.detail)
    })
}
