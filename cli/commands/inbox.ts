import type { Command } from 'commander'
import type { InboxItem } from '../../lib/api/index.ts'
import { collect } from '../../lib/api/pages.ts'
import type { ItemSummary } from '../../lib/contract/inbox.ts'
import { BASE_PATH, INBOX_KINDS, type InboxKind } from '../../lib/contract/vocabulary.ts'
import { routes } from '../../lib/view/routes.ts'
import { usageOf } from '../answers.ts'
import { connect } from '../connection.ts'
import { choice, examples, hiveId, limitOption } from '../options.ts'
import { print, printJson, printList } from '../terminal/output.ts'
import { type Column, facts } from '../terminal/table.ts'
import { ageOf } from '../terminal/time.ts'
import { section } from '../terminal/tones.ts'

const COLUMNS: Column<InboxItem>[] = [
  { head: 'ID', cell: item => item.id },
  { head: 'KIND', cell: item => item.kind, isState: true },
  { head: 'SESSION', cell: item => item.sessionTitle, maxWidth: 24 },
  { head: 'BLOCKS', cell: item => item.blocks },
  { head: 'AGE', cell: item => ageOf(item.createdAt) },
  { head: 'TITLE', cell: item => item.title, maxWidth: 70 },
]

/** All that a person needs to see before answering. */
export const itemText = ({ item, sections }: ItemSummary, hostUrl: string): string =>
  [
    facts({
      Item: item.id,
      Kind: item.kind,
      Title: item.title,
      Session: item.sessionTitle,
      Blocks: item.blockedSessions.map(({ title }) => title).join(', '),
      Relay: item.relayId,
      Raised: `${ageOf(item.createdAt)} ago`,
      Closed: item.closeReason,
      Answer: item.answer && JSON.stringify(item.answer),
      Dashboard: hostUrl + BASE_PATH + routes.item(item.id),
    }),
    ...sections.map(({ heading, text }) => section(heading, text)),
    item.state === 'open' && section('To answer', usageOf(item)),
  ]
    .filter(Boolean)
    .join('\n\n')

type Options = { kind?: InboxKind; closed?: boolean; limit: number }

export function addInbox(program: Command): void {
  program
    .command('inbox')
    .description('list what waits for you, the most blocking first, or show one item')
    .argument('[id]', 'the item to show', hiveId)
    .addOption(choice('--kind <kind>', 'only this kind', INBOX_KINDS))
    .option('--closed', 'those that no longer wait')
    .addOption(limitOption(100))
    .addHelpText('after', examples('inbox', 'inbox --kind approval --json', 'inbox <id>'))
    .action(async (id: string | undefined, { kind, closed, limit }: Options, command: Command) => {
      const { api, json, hostUrl } = connect(command)
      if (id) {
        const summary = await api.getItemSummary(id)
        return json ? printJson(summary.item) : print(itemText(summary, hostUrl))
      }
      const list = await collect(page => api.listInbox({ ...page, kind, state: closed ? 'closed' : 'open' }), limit)
      printList(list, { json, columns: COLUMNS, empty: kind || closed ? 'No item matches.' : 'Nothing waits for you.' })
    })
}
