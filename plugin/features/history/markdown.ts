import type { Chain, Relay, Usage } from '../../../lib/contract/relays.ts'
import { oneLine } from '../../../lib/contract/text.ts'

/** One line that no Markdown reader takes for markup or for a link. */
const inline = (text: string): string => oneLine(text).replace(/[\\`*_[\]<>&|~#!$@]|:(?=\/\/)|(?<=www)\./gi, '\\$&')

/** A fence longer than any run of backticks in the text, so that the text cannot close it. */
function block(heading: string, text: string | undefined): string[] {
  if (text === undefined) return []
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2)
  const fence = '`'.repeat(longest + 1)
  return [`### ${heading}`, `${fence}text\n${text}\n${fence}`]
}

const seconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`

const facts = (entries: Record<string, string | number | null>): string =>
  Object.entries(entries)
    .filter(([, value]) => value !== null)
    .map(([name, value]) => `- ${name}: ${inline(String(value))}`)
    .join('\n')

function costText({ cost, atLeast }: Usage, currency: string): string {
  const amount = (value: number): string => `${value.toLocaleString('en', { maximumFractionDigits: 6 })} ${currency}`
  if (cost !== null) return amount(cost)
  return atLeast ? `at least ${amount(atLeast)}` : 'not known'
}

const accounts = (of: Chain | Relay, currency: string): Record<string, string | null> => ({
  Began: new Date(of.createdAt).toISOString(),
  Ended: of.endedAt === null ? null : new Date(of.endedAt).toISOString(),
  Turns: String(of.usage.turns),
  Tokens: String(of.usage.tokens),
  Cost: costText(of.usage, currency),
  Time: [
    `${seconds(of.usage.queuedMs)} queued`,
    `${seconds(of.usage.workingMs)} working`,
    `${seconds(of.usage.waitingMs)} waiting for other work`,
    `${seconds(of.usage.personMs)} waiting for a person`,
  ].join(', '),
})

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
  ...block('Reply', relay.reply?.text),
  ...block('Error', relay.error && `${relay.error.code}: ${relay.error.message}`),
  ...block('Late result', relay.lateResult),
]

export function chainAsMarkdown(chain: Chain, relays: readonly Relay[], currency: string): string {
  const summary = facts({ Id: chain.id, From: chain.fromTitle, State: chain.state, ...accounts(chain, currency) })
  const sections = relays.flatMap((relay, index) => section(relay, index, currency))
  return `${[`# Chain: ${inline(chain.label)}`, summary, ...sections].join('\n\n')}\n`
}
