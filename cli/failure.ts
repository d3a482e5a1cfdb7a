import { CommanderError } from 'commander'
import { ApiError } from '../lib/api/index.ts'
import { messageOf } from '../lib/contract/errors.ts'
import { oneLine } from '../lib/contract/text.ts'

export const EXIT = { failed: 1, usage: 2, stillOpen: 3, interrupted: 130 } as const

/** Ends the command with one line that names the cause and the fix. */
export class Failure extends Error {
  readonly exitCode: number

  constructor(message: string, exitCode: number = EXIT.failed) {
    super(message)
    this.exitCode = exitCode
  }
}

export const misuse = (message: string): Failure => new Failure(message, EXIT.usage)

const ADDRESS = 'its address with --url or SESSION_HIVE_URL.'
const ADDRESS_FIXES: Partial<Record<string, string>> = {
  UNREACHABLE: `If DSH is not running, start it with "dsh web". If it runs elsewhere, pass ${ADDRESS}`,
  BAD_RESPONSE: `If you have just added the plugin, restart DSH. If it runs elsewhere, pass ${ADDRESS}`,
}
const TOKEN_FIX = 'Pass the "token" setting of Session Hive with SESSION_HIVE_TOKEN or --token.'

const OLDEST_NODE = 22

function lineOf(error: unknown): string {
  // The PATH of cron, or of another terminal, may lead to an older Node than DSH's.
  if (error instanceof TypeError && Number.parseInt(process.versions.node, 10) < OLDEST_NODE)
    return `This needs Node ${OLDEST_NODE} or later, and has ${process.version} (${error.message}). Put a newer one on the PATH.`
  if (!(error instanceof ApiError)) return messageOf(error)
  if (error.code === 'UNAUTHORIZED') return `${error.message.split('. ')[0]}. ${TOKEN_FIX}`
  const fix = ADDRESS_FIXES[error.code]
  return fix ? `${error.message} ${fix}` : error.message
}

function usageFix({ code, message }: CommanderError): string {
  if (code === 'commander.excessArguments') return 'Put text with spaces in quotes.'
  if (/unknown option '[^'=]* /.test(message)) return 'Put -- before text that starts with a dash.'
  return 'Add --help to see the usage.'
}

/** No line where Commander has printed help or the version. */
export function explainFailure(error: unknown): { line?: string; exitCode: number } {
  if (!(error instanceof CommanderError)) {
    return { line: oneLine(lineOf(error)), exitCode: error instanceof Failure ? error.exitCode : EXIT.failed }
  }
  if (error.exitCode === 0) return { exitCode: 0 }
  if (error.code === 'commander.help') return { exitCode: EXIT.usage }
  const cause = oneLine(error.message)
    .replace(/^error: /, '')
    // The value of a misspelt option may be the token.
    .replace(/^(unknown option '[^=']*)=.*'/, "$1'")
    .replace(/\.$/, '')
  return { line: `${cause}. ${usageFix(error)}`, exitCode: EXIT.usage }
}
