import type { Command } from 'commander'
import { connect } from '../connection.ts'
import { misuse } from '../failure.ts'
import { isChain } from '../lookup.ts'
import { examples, hiveId } from '../options.ts'
import { timeoutOption } from '../outcomes.ts'
import { printJson, printList } from '../terminal/output.ts'
import { RELAY_COLUMNS } from './relays.ts'
import { waitAndPrint } from './send.ts'

type Options = { to?: string; wait?: boolean; timeout?: number }

export function addRetry(program: Command): void {
  program
    .command('retry')
    .description('send a task again, or hand it over; one that is still open is cancelled first')
    .argument('<relay>', 'its id', hiveId)
    .argument('[text]', 'a new text for it')
    .option('-t, --to <session>', 'hand it to this session or pool')
    .option('-w, --wait', 'print the reply, and fail if the task fails')
    .addOption(timeoutOption())
    .addHelpText('after', examples('retry <relay> --wait', 'retry <relay> --to Reviewer'))
    .action(async (id: string, text: string | undefined, { to, wait, timeout }: Options, command: Command) => {
      const connection = connect(command)
      const { api, json } = connection
      if (await isChain(api, id)) {
        throw misuse(`${id} is a chain, not a relay. "session-hive relays --chain ${id}" lists its relays.`)
      }
      const relay = await api.retryRelay(id, { to, text })
      if (wait) await waitAndPrint(connection, [relay], timeout)
      else if (json) printJson(relay)
      else printList({ items: [relay], nextCursor: null }, { json, columns: RELAY_COLUMNS, empty: '' })
    })
}
