import { pipeline } from 'node:stream/promises'
import type { Command } from 'commander'
import { connect } from '../connection.ts'
import { reviewedRelay } from '../lookup.ts'
import { examples, hiveId } from '../options.ts'
import { save } from '../save.ts'
import { inert } from '../terminal/inert.ts'
import { note, print, printJson } from '../terminal/output.ts'

type Options = { output?: string; force?: boolean }

export function addIgnored(program: Command): void {
  program
    .command('ignored')
    .description('list or get the files that a task made in its worktree and git does not take')
    .argument('<id>', 'the relay, or its review in the inbox', hiveId)
    .argument('[path]', 'a file to print, or a folder to list')
    .option('-o, --output <file>', 'save the file there')
    .option('--force', 'replace that file if it exists')
    .addHelpText('after', examples('ignored <id>', 'ignored <id> dist/report.pdf -o report.pdf'))
    .action(async (id: string, path: string | undefined, { output, force }: Options, command: Command) => {
      const { api, json } = connect(command)
      const response = await api.getIgnored(await reviewedRelay(api, id), path ?? '')
      if (!response.headers.has('content-disposition')) {
        const items = (await response.text()).split('\n').filter(Boolean)
        if (json) return printJson({ items })
        return items.length > 0 ? print(items.map(item => inert(item)).join('\n')) : note('It made no such files.')
      }
      const content = response.body as AsyncIterable<Uint8Array>
      if (output) {
        const bytes = await save(output, force, async () => content)
        return json ? printJson({ path: output, bytes }) : note(`Saved ${output} (${bytes} bytes).`)
      }
      // A worker wrote it, so a terminal gets no control character from it.
      if (process.stdout.isTTY) return print(inert(await response.text()).trimEnd())
      await pipeline(content, process.stdout, { end: false })
    })
}
