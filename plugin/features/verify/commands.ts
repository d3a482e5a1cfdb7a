// Finds a mistyped command, and a host on which no check can run, without running the command.

import { tmpdir } from 'node:os'
import { HiveError, messageOf } from '../../../lib/contract/errors.ts'
import { clip, oneLine } from '../../../lib/contract/text.ts'
import { isShutdown } from '../../core/public.ts'
import type { FeatureNeeds } from '../needs.ts'

const TIMEOUT_MS = 60_000
const SHOWN_CHARS = 200

/** Reads each command and its program, and prints a line for each of the first few faults. */
const SCRIPT = `at=0; faults=0
while [ $faults -lt 10 ] && IFS= read -r -d '' line && IFS= read -r -d '' program; do
  if ! said=$(bash -O extglob -n -c "$line" 2>&1); then echo "$at syntax \${said%%$'\\n'*}"; faults=$((faults + 1))
  elif [ -n "$program" ] && ! command -v -- "$program" >/dev/null; then echo "$at missing"; faults=$((faults + 1))
  fi
  at=$((at + 1))
done`

/** The first word, where it is looked up on the PATH. A path may be of a file that the worker has yet to write. */
const programOf = (command: string): string => /^[\p{L}\w][\p{L}\w.+-]*(?=$|\s+[^\s(]|[;&|])/u.exec(command)?.[0] ?? ''

/**
 * Gives what is wrong with each command that has a fault. Throws where DSH can run none. `unsought` are commands
 * whose program is not looked for, since they are about to be run on the base.
 */
export async function faultsOfCommands(
  { host }: Pick<FeatureNeeds, 'host'>,
  given: (string | undefined)[],
  unsought: (string | undefined)[] = [],
): Promise<Map<string, string>> {
  const commands = [...new Set([...given, ...unsought].flatMap(command => command || []))]
  if (commands.length === 0 || process.platform === 'win32') return new Map()
  const sought = new Set(given)
  const input = commands.map(command => `${command}\0${sought.has(command) ? programOf(command) : ''}\0`).join('')
  let said = ''
  const status = await host
    .runCommand({
      cwd: tmpdir(),
      writable: [],
      readable: [],
      env: {},
      mode: 'read-only',
      command: SCRIPT,
      input,
      signal: AbortSignal.timeout(TIMEOUT_MS),
      onOutput: text => (said += text),
    })
    .catch(fault => {
      if (isShutdown(fault)) throw fault
      said = messageOf(fault)
    })
  if (status !== 0) {
    throw new HiveError('UNSUPPORTED', `No setup or check can run here, as DSH's sandbox does not work. ${said.trim()}`)
  }
  return new Map(
    [...said.matchAll(/^(\d+) (syntax|missing) ?(.*)$/gm)].map(([, at, kind, detail = '']) => {
      const command = commands[Number(at)] as string
      const name = `The command \`${clip(oneLine(command), SHOWN_CHARS)}\``
      return [
        command,
        kind === 'missing'
          ? `${name} cannot run: "${programOf(command)}" was not found on DSH's PATH. Correct its spelling, install it, or give its path.`
          : `${name} is not valid in bash (${detail.replace(/^.*?line \d+: /, '')}). Correct it.`,
      ]
    }),
  )
}

export async function assertCommands(
  needs: Pick<FeatureNeeds, 'host'>,
  commands: (string | undefined)[],
): Promise<void> {
  const [fault] = (await faultsOfCommands(needs, commands)).values()
  if (fault) throw new HiveError('INVALID_ARGUMENT', fault)
}
