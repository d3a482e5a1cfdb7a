import { ownUsageOf, type Spent } from '../../../lib/contract/costs.ts'
import type { RelayFile } from '../../../lib/contract/files.ts'
import { fenced, inline } from '../../../lib/contract/markdown.ts'
import type { Chain, Relay, Usage } from '../../../lib/contract/relays.ts'
import { USER } from '../../../lib/contract/vocabulary.ts'

const block = (heading: string, text: string | undefined): string[] =>
  text === undefined ? [] : [`### ${heading}`, fenced(text)]

const seconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`

const facts = (entries: Record<string, string | number | null>): string =>
  Object.entries(entries)
    .filter(([, value]) => value !== null)
    .map(([name, value]) => `- ${name}: ${inline(String(value))}`)
    .join('\n')

function costText({ cost, atLeast }: Spent, currency: string): string {
  const amount = (value: number): string => `${value.toLocaleString('en', { maximumFractionDigits: 6 })} ${currency}`
  if (cost !== null) return amount(cost)
  return atLeast ? `at least ${amount(atLeast)}` : 'not known'
}

type Used = Spent & Pick<Usage, 'turns' | 'cachedTokens'>

const spending = (used: Used, currency: string): Record<string, string> => ({
  Turns: String(used.turns),
  Tokens: String(used.tokens),
  'Cached input, besides': String(used.cachedTokens ?? 0),
  Cost: costText(used, currency),
})

const accounts = (of: Chain | Relay, currency: string): Record<string, string | null> => ({
  Began: new Date(of.createdAt).toISOString(),
  Ended: of.endedAt === null ? null : new Date(of.endedAt).toISOString(),
  ...spending(of.usage, currency),
  Time: [
    `${seconds(of.usage.queuedMs)} queued`,
    `${seconds(of.usage.workingMs)} working`,
    `${seconds(of.usage.waitingMs)} waiting for other work`,
    `${seconds(of.usage.personMs)} waiting for a person`,
  ].join(', '),
})

const list = (heading: string, lines: string[]): string[] =>
  lines.length === 0 ? [] : [`### ${heading}`, lines.map(line => `- ${inline(line)}`).join('\n')]

const filesWith = (side: RelayFile['with'], { files = [] }: Relay): string[] =>
  files.filter(file => file.with === side).map(({ id, name, bytes }) => `${name} (${bytes} bytes, id ${id})`)

function changedFiles({ changes }: Relay): string[] {
  if (!changes) return []
  const lines = changes.files.map(({ path, additions, deletions }) => `${path} (+${additions} -${deletions})`)
  const more = changes.fileCount - lines.length
  return list(`Changes in commit ${changes.head}`, more > 0 ? [...lines, `and ${more} more`] : lines)
}

/** What the chain used for none of its relays, so that the sections add up to the summary. */
function ownTurns(chain: Chain, relays: readonly Relay[], currency: string): string[] {
  const rest = (count: 'turns' | 'cachedTokens'): number =>
    Math.max(
      0,
      relays.reduce((left, { usage }) => left - (usage[count] ?? 0), chain.usage[count] ?? 0),
    )
  const own = { ...ownUsageOf(chain, relays), turns: rest('turns'), cachedTokens: rest('cachedTokens') }
  if (own.turns + own.tokens + own.cachedTokens === 0) return []
  const heading = chain.from === USER ? 'Turns for no one relay' : `${inline(chain.fromTitle)}: its own turns`
  return [`## ${heading}`, facts(spending(own, currency))]
}

const section = (relay: Relay, index: number, currency: string): string[] => [
  `## ${index + 1}. ${inline(relay.fromTitle)} → ${inline(relay.toTitle)}`,
  facts({
    Relay: relay.id,
    State: relay.state,
    Hop: relay.hop,
    'Sent for': relay.parentId,
    'Retry of': relay.retryOf,
    ...accounts(relay, currency),
  }),
  ...block(relay.kind === 'notice' ? 'Notice' : 'Task', relay.text),
  ...list('Files of the task', filesWith('request', relay)),
  ...block('Reply', relay.reply?.text),
  ...list('Files of the reply', filesWith('reply', relay)),
  ...changedFiles(relay),
  ...block('Error', relay.error && `${relay.error.code}: ${relay.error.message}`),
  ...block('Late result', relay.lateResult),
]

export function chainAsMarkdown(chain: Chain, relays: readonly Relay[], currency: string): string {
  const summary = facts({ Id: chain.id, From: chain.fromTitle, State: chain.state, ...accounts(chain, currency) })
  const sections = relays.flatMap((relay, index) => section(relay, index, currency))
  return `${[`# Chain: ${inline(chain.label)}`, summary, ...ownTurns(chain, relays, currency), ...sections].join('\n\n')}\n`
}
