import { type Command, Option } from 'commander'
import type { HiveClient, InboxItem } from '../../lib/api/index.ts'
import { type AnswerOptions, answerOf, gistOf, usageOf } from '../answers.ts'
import { connect } from '../connection.ts'
import { amount } from '../costs.ts'
import { Failure, misuse } from '../failure.ts'
import { examples, hiveId } from '../options.ts'
import { note, print, printJson } from '../terminal/output.ts'
import { itemText } from './inbox.ts'

type Options = AnswerOptions & { dismiss?: boolean; seen?: string }

async function dismiss(api: HiveClient, item: InboxItem): Promise<InboxItem> {
  if (item.state === 'closed') return item
  const [closed] = (await api.dismissItems([item.id])).items
  if (!closed) throw new Failure(`This ${item.kind} needs an answer. Use: ${usageOf(item)}`)
  return closed
}

export function addAnswer(program: Command): void {
  program
    .command('answer')
    .description('answer an inbox item')
    .argument('<id>', 'the item', hiveId)
    .argument('[answer...]', '"session-hive inbox <id>" shows what it takes')
    .option('--data <json>', "a page's data; its summary unless given")
    .option('--amount <more>', 'with "allow" on a budget: how much more the work may spend', amount)
    .option('--retry', 'deliver the mail that a failed session kept')
    .option('--seen <version>', 'refuse if the item has changed since "inbox <id>" showed this version')
    .addOption(
      new Option('--dismiss', 'close a result, an attention item or a page unanswered').conflicts([
        'data',
        'retry',
        'amount',
      ]),
    )
    .addHelpText(
      'after',
      examples(
        'answer <approval or hold> allow',
        'answer <budget hold> allow --amount 2.50',
        'answer <two questions> Postgres "Lint, Tests"',
        `answer <page> "Picked layout B" --data '{"layout":"b"}'`,
        'answer <result> "Now fix the second one"',
      ),
    )
    .action(async (id: string, words: string[], options: Options, command: Command) => {
      if (options.dismiss && words.length > 0) throw misuse('There is both an answer and --dismiss. Give only one.')
      const { api, json, hostUrl } = connect(command)
      const item = await api.getItem(id)
      const answer = options.dismiss ? undefined : answerOf(item, words, options)
      const version = options.seen?.trim().toLowerCase() ?? item.version
      if (!json && item.state === 'open' && version !== item.version)
        print(itemText(await api.getItemSummary(id), hostUrl))
      const closed = await (answer ? api.answerItem(id, { ...answer, version }) : dismiss(api, item))
      const gist = answer && gistOf(answer)
      if (json) printJson(closed)
      else note(`Closed as ${closed.closeReason}${gist ? ` (${gist})` : ''}: ${closed.title}`)
    })
}
