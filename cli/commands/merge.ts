import { type Command, Option } from 'commander'
import { connect } from '../connection.ts'
import { reviewedRelay } from '../lookup.ts'
import { examples, hiveId } from '../options.ts'
import { note, print, printJson } from '../terminal/output.ts'

type Options = { head?: string; sendBack?: string | true; discard?: boolean }

export function addMerge(program: Command): void {
  program
    .command('merge')
    .description('merge the work of a task into your checkout, send it back, or discard it')
    .argument('<id>', 'the relay, or its review in the inbox', hiveId)
    .option('--head <commit>', 'merge only if this is the commit')
    .addOption(
      new Option('--send-back [text]', 'have the worker resolve conflicts, or do as the text says').conflicts('head'),
    )
    .addOption(
      new Option('--discard', 'give the work up, and print how to get it back').conflicts(['head', 'sendBack']),
    )
    .addHelpText('after', examples('merge <id>', 'merge <id> --send-back "Add a test"', 'merge <id> --discard'))
    .action(async (id: string, { head, sendBack, discard }: Options, command: Command) => {
      const { api, json } = connect(command)
      const relayId = await reviewedRelay(api, id)
      if (discard) {
        const discarded = await api.discardChanges(relayId)
        return json
          ? printJson(discarded)
          : note(`Discarded. To get it back, run in the checkout: ${discarded.restore}`)
      }
      if (sendBack !== undefined) {
        const relay = await api.sendBack(relayId, sendBack === true ? {} : { text: sendBack })
        if (json) return printJson(relay)
        note(`Sent back to ${relay.toTitle}.`)
        return print(relay.id)
      }
      const merged = await api.mergeChanges(relayId, { head })
      if (json) printJson(merged)
      else
        note(`Merged ${merged.head.slice(0, 12)} into ${merged.into}, which is now at ${merged.commit.slice(0, 12)}.`)
    })
}
