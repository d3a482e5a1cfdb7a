import { statSync } from 'node:fs'
import { extname, join, resolve } from 'node:path'
import type { Command } from 'commander'
import { connect } from '../connection.ts'
import { examples } from '../options.ts'
import { save } from '../save.ts'
import { inertLine } from '../terminal/inert.ts'
import { print, printJson } from '../terminal/output.ts'

const datedName = (): string => `session-hive-${new Date().toISOString().replace(/[-:]|\.\d+/g, '')}.sqlite`

/** Where nothing is there yet, a name with no extension or a final slash means a folder. */
const isFolder = (place: string): boolean =>
  statSync(place, { throwIfNoEntry: false })?.isDirectory() ?? (extname(place) === '' || /[/\\]$/.test(place))

export function addBackup(program: Command): void {
  program
    .command('backup')
    .description('save a consistent copy of the ledger while DSH runs')
    .argument('[path]', 'a file, or a folder for a file with the time in its name', '.')
    .option('--force', 'replace the file if it exists')
    .addHelpText('after', examples('backup', 'backup ~/backups', 'backup hive.sqlite --force'))
    .addHelpText(
      'after',
      '\nTo restore: stop DSH, move the session-hive folder out of its home, and copy the\nbackup to ledger.sqlite in a new, empty session-hive folder.',
    )
    .action(async (place: string, { force }: { force?: boolean }, command: Command) => {
      const { api, json } = connect(command)
      const path = resolve(isFolder(place) ? join(place, datedName()) : place)
      const bytes = await save(path, force, async () => (await api.backup()).body ?? [])
      if (json) printJson({ path, bytes })
      else print(inertLine(path))
    })
}
