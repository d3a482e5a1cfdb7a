import type { Command } from 'commander'
import type { HiveHost, HostList } from '../../lib/contract/hosts.ts'
import type { Check } from '../checks.ts'
import { connect } from '../connection.ts'
import { examples, trimmed } from '../options.ts'
import { note, print, printJson } from '../terminal/output.ts'
import { type Column, table } from '../terminal/table.ts'
import { ageOf } from '../terminal/time.ts'

const COLUMNS: Column<HiveHost>[] = [
  { head: 'NAME', cell: host => host.name + (host.self ? ' (this one)' : '') },
  { head: 'STATE', cell: host => (host.online ? 'online' : 'away'), isState: true },
  { head: 'LAST SEEN', cell: host => (host.online ? 'now' : `${ageOf(host.lastSeenAt)} ago`) },
  { head: 'SESSIONS', cell: host => host.sessions },
  { head: 'ADDRESS', cell: host => host.url ?? '', spare: true },
]

/** For `doctor`. A host connects, signs in and opens JetStream in this order, so a later step says nothing after a failure. */
export function hostChecks({ items, broker, unreadable }: HostList): Check[] {
  if (!broker) return []
  const steps = [
    { name: 'broker', fails: ['connecting', 'unreachable'], works: `${broker.address} answers.` },
    { name: 'credentials', fails: ['unauthorized'], works: 'The broker accepts this host.' },
    { name: 'jetstream', fails: ['no-jetstream'], works: 'It is on.' },
    { name: 'broker limits', fails: ['refused'], works: 'They leave room for this host.' },
    { name: 'host name', fails: ['name-taken'], works: `This host is "${items.find(host => host.self)?.name}".` },
  ]
  const checks: Check[] = []
  for (const { name, fails, works } of steps) {
    const detail = broker.reason ?? `This host is still connecting to ${broker.address}. Try again in a moment.`
    if (fails.includes(broker.state)) return [...checks, { name, status: 'fail', detail }]
    checks.push({ name, status: 'ok', detail: works })
  }
  const away = items.filter(host => !host.online).map(host => `${host.name} (for ${ageOf(host.lastSeenAt)})`)
  checks.push(
    away.length > 0
      ? { name: 'hosts', status: 'warn', detail: `Away: ${away.join(', ')}. Their tasks wait.` }
      : { name: 'hosts', status: 'ok', detail: `Online: ${items.map(host => host.name).join(', ')}.` },
  )
  for (const { from, count, reason } of unreadable) {
    checks.push({ name: 'messages', status: 'warn', detail: `${count} from "${from}" kept unread. ${reason}` })
  }
  return checks
}

export function addHosts(program: Command): void {
  program
    .command('hosts')
    .description('list the hosts of the hive')
    .option('--forget <name>', 'remove a host that is gone for good, and fail the tasks that wait for it', trimmed)
    .addHelpText('after', examples('hosts', 'hosts --forget old-laptop'))
    .action(async ({ forget }: { forget?: string }, command: Command) => {
      const { api, json } = connect(command)
      if (forget) await api.forgetHost(forget)
      const hosts = await api.listHosts()
      if (json) printJson(hosts)
      else if (!hosts.broker) note('This host works alone. Set "nats" in its configuration to join others.')
      else print(table(hosts.items, COLUMNS, process.stdout.columns || Infinity))
      if (!json && hosts.broker?.reason) note(hosts.broker.reason)
    })
}
