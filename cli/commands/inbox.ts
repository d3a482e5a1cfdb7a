import type { Command } from 'commander'
import type { InboxItem } from '../../lib/api/index.ts'
import type { Question } from '../../lib/contract/inbox.ts'
import { BASE_PATH, INBOX_KINDS, type InboxKind } from '../../lib/contract/vocabulary.ts'
import { formatMoney } from '../../lib/view/money.ts'
import { routes } from '../../lib/view/routes.ts'
import { usageOf } from '../answers.ts'
import { connect } from '../connection.ts'
import { collect } from '../lookup.ts'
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

const questionOf = ({ question, detail, options }: Question): string =>
  section(
    question,
    [detail, ...options.map(({ label, description }) => `- ${label}${description ? `: ${description}` : ''}`)]
      .filter(Boolean)
      .join('\n'),
  )

/** What a person needs to see before answering. */
function detailsOf(item: InboxItem): (string | null | undefined)[] {
  switch (item.kind) {
    case 'approval':
      return [
        section(item.detail.toolName, item.detail.arguments ?? ''),
        item.detail.reason && section('Reason', item.detail.reason),
      ]
    case 'question':
      return item.detail.questions.map(questionOf)
    case 'hold': {
      const { reason, relays, sample, rest = [], pairs, used = 0, limit = 0, cause, currency } = item.detail
      const tasks = [...sample, ...rest].map(({ id, toTitle, label }) => `- ${toTitle}: ${label} (${id})`).join('\n')
      return [
        section(`Holds ${relays === 1 ? 'one relay' : `${relays} relays`}`, tasks),
        pairs && section('Pairs that "always" allows', pairs.map(({ from, to }) => `- ${from} to ${to}`).join('\n')),
        reason === 'tokens' ? section('Tokens', `${used || limit} used of ${limit}. Running work is parked.`) : null,
        cause && section('Cause', cause),
        currency && section('Spent', `${formatMoney(used, currency)} of ${formatMoney(limit, currency)}`),
      ]
    }
    case 'review': {
      const { branch, into, additions, deletions, conflicts } = item.detail
      const size = `${branch} into ${into}: +${additions} -${deletions}${conflicts ? ', with conflicts' : ''}`
      return [section('Changes', `${size}\nsession-hive diff ${item.id}`)]
    }
    case 'result':
      return [item.detail.error && section(item.detail.error.code, item.detail.error.message)]
    case 'attention':
      return [item.detail.cause && section('Cause', item.detail.cause)]
    case 'page':
      return []
  }
}

const whole = (item: InboxItem, hostUrl: string): string =>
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
    item.excerpt && section(item.kind === 'result' ? 'Reply' : 'Last message', item.excerpt),
    ...detailsOf(item),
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
        const item = await api.getItem(id)
        return json ? printJson(item) : print(whole(item, hostUrl))
      }
      const list = await collect(page => api.listInbox({ ...page, kind, state: closed ? 'closed' : 'open' }), limit)
      printList(list, { json, columns: COLUMNS, empty: kind || closed ? 'No item matches.' : 'Nothing waits for you.' })
    })
}
