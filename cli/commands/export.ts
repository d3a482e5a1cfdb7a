import type { Command } from 'commander'
import type { ExportFormat } from '../../lib/api/index.ts'
import { connect } from '../connection.ts'
import { chainIdOf } from '../lookup.ts'
import { choice, examples, hiveId } from '../options.ts'
import { save } from '../save.ts'
import { inert } from '../terminal/inert.ts'
import { note, print, printJson } from '../terminal/output.ts'

type Options = { format?: ExportFormat; output?: string; force?: boolean }

export function addExport(program: Command): void {
  program
    .command('export')
    .description('write out a chain with every task and reply')
    .argument('<id>', 'the chain, or any relay in it', hiveId)
    .addOption(
      choice('--format <format>', 'Markdown, unless --json is given or the file ends in .json', ['markdown', 'json']),
    )
    .option('-o, --output <path>', 'write to a file')
    .option('--force', 'replace that file if it exists')
    .addHelpText('after', examples('export <chain> -o review.md', 'export <relay> --json'))
    .action(async (id: string, { format: chosen, output, force }: Options, command: Command) => {
      const { api, json } = connect(command)
      const format = chosen ?? (json || output?.toLowerCase().endsWith('.json') ? 'json' : 'markdown')
      const text = await api.exportChain(await chainIdOf(api, id), format)
      if (output) note(`Wrote ${await save(output, force, async () => [text])} bytes to ${output}.`)
      else if (format === 'json') printJson(JSON.parse(text))
      else print(inert(text).trimEnd())
    })
}
