import type { Command } from 'commander'
import type { Relay } from '../../lib/api/index.ts'
import { collect } from '../../lib/api/pages.ts'
import type { RelayQuery } from '../../lib/contract/relays.ts'
import type { CheckRun } from '../../lib/contract/verification.ts'
import { RELAY_STATES } from '../../lib/contract/vocabulary.ts'
import { whyRelayWaits } from '../blocker.ts'
import { connect } from '../connection.ts'
import { withCosts } from '../costs.ts'
import { chainIdOf, refuseChainId, sessionIdOf } from '../lookup.ts'
import { choice, examples, hiveId, limitOption, trimmed } from '../options.ts'
import { costText } from '../terminal/cost.ts'
import { print, printJson, printList } from '../terminal/output.ts'
import { type Column, facts } from '../terminal/table.ts'
import { ageOf } from '../terminal/time.ts'
import { section } from '../terminal/tones.ts'
import { runTitle, VERIFICATION_COLUMN, verificationText, wasInQuestion } from '../verifiers.ts'

export const RELAY_COLUMNS: Column<Relay>[] = [
  { head: 'ID', cell: relay => relay.id },
  { head: 'STATE', cell: relay => relay.state, isState: true },
  { head: 'FROM', cell: relay => relay.fromTitle, maxWidth: 24 },
  { head: 'TO', cell: relay => relay.toTitle, maxWidth: 24 },
  { head: 'AGE', cell: relay => ageOf(relay.createdAt) },
  { head: 'TASK', cell: relay => relay.text, maxWidth: 60 },
]

const WHY: Column<Relay> = { head: 'WHY', cell: relay => whyRelayWaits(relay), maxWidth: 90 }

const whole = (relay: Relay, checks: CheckRun[], currency: string): string =>
  [
    facts({
      Relay: relay.id,
      State: relay.state,
      Verification: verificationText(relay),
      Why: whyRelayWaits(relay, { hint: true }) || null,
      From: relay.fromTitle,
      To: relay.toTitle,
      Sent: `${ageOf(relay.createdAt)} ago`,
      Cost: costText(relay.usage, currency),
      'Cost of reviews': relay.reviewCost ? costText(relay.reviewCost, currency) : null,
      Chain: relay.chainId,
      Parent: relay.parentId,
      'Inbox item': relay.blocker?.reason === 'person' ? relay.blocker.itemId : null,
      'Retried as': relay.retriedAs,
    }),
    section(relay.kind === 'notice' ? 'Notice' : 'Task', relay.text),
    relay.reply && section('Reply', relay.reply.text),
    relay.verificationDetail?.claim && section('Claim, not accepted', relay.verificationDetail.claim),
    ...checks.map(run => section(runTitle(run), run.output.trimEnd())),
    relay.error && section(relay.error.code, relay.error.message),
    relay.lateResult && section('Late result', relay.lateResult),
  ]
    .filter(Boolean)
    .join('\n\n')

type Options = {
  session?: string
  chain?: string
  state?: RelayQuery['state']
  search?: string
  logs?: boolean
  limit: number
}

export function addRelays(program: Command): void {
  program
    .command('relays')
    .description('list relays, newest first, or show one whole')
    .argument('[id]', 'the relay to show', hiveId)
    .option('--session <session>', 'sent by or to this session (its id or title)', trimmed)
    .option('--chain <id>', 'in this chain, or in the chain of this relay', hiveId)
    .addOption(choice('--state <state>', 'only those in this state', ['open', 'ended', ...RELAY_STATES]))
    .option('-q, --search <text>', 'text to look for in tasks and replies')
    .option('--logs', 'with an id: the whole output of its setup and checks, in place of the end')
    .addOption(limitOption(30))
    .addHelpText('after', examples('relays --state open', 'relays --session Reviewer -q "rate limit"', 'relays <id>'))
    .action(async (id: string | undefined, options: Options, command: Command) => {
      const { api, json } = connect(command)
      if (id) {
        await refuseChainId(api, id)
        const relay = await api.getRelay(id)
        if (json) return printJson(relay)
        const [checks, { currency }] = await Promise.all([
          api.listChecks(id, { brief: !options.logs }),
          api.getBudgets(),
        ])
        return print(whole(relay, checks.items, currency))
      }
      const query = {
        session: options.session && (await sessionIdOf(api, options.session)),
        chain: options.chain && (await chainIdOf(api, options.chain)),
        state: options.state,
        q: options.search,
        brief: !json,
      }
      const list = await collect(page => api.listRelays({ ...query, ...page }), options.limit)
      const verified = list.items.some(wasInQuestion)
        ? RELAY_COLUMNS.toSpliced(2, 0, VERIFICATION_COLUMN)
        : RELAY_COLUMNS
      const usual = await withCosts(api, verified)
      const columns = list.items.some(relay => relay.blocker) ? [...usual, WHY] : usual
      printList(list, { json, columns, empty: 'No relay matches.' })
    })
}
