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

const ADDRESS_FIX = 'Pass another address with --url or SESSION_HIVE_URL.'
const TOKEN_FIX = 'Pass the "token" setting of Session Hive with SESSION_HIVE_TOKEN or --token.'

function lineOf(error: unknown): string {
  if (!(error instanceof ApiError)) return messageOf(error)
  if (error.code === 'UNAUTHORIZED') return `${error.message.split('. ')[0]}. ${TOKEN_FIX}`
  const isAddress = error.code === 'UNREACHABLE' || error.code === 'BAD_RESPONSE'
  return isAddress ? `${error.message} ${ADDRESS_FIX}` : error.message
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
