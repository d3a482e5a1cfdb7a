import { styleText } from 'node:util'
import type { Command } from 'commander'
import type { ApiError, HiveEvent } from '../../lib/api/index.ts'
import { clip } from '../../lib/contract/text.ts'
import { connect } from '../connection.ts'
import { chainIdOf, sessionIdOf } from '../lookup.ts'
import { examples, trimmed } from '../options.ts'
import { stageText } from '../stages.ts'
import { inertJson, inertLine } from '../terminal/inert.ts'
import { note, print } from '../terminal/output.ts'
import { toned } from '../terminal/tones.ts'

type Filter = { session?: string; chain?: string }
type News = { id: string; state: string; text: string }

const REMEMBERED = 10_000

function scopeOf(event: HiveEvent): { sessions: string[]; chain?: string | null } {
  switch (event.type) {
    case 'relay':
      return { sessions: [event.relay.from, event.relay.to], chain: event.relay.chainId }
    case 'chain':
      return { sessions: [event.chain.from], chain: event.chain.id }
    case 'inbox':
      return { sessions: [event.item.sessionId], chain: event.item.chainId }
    case 'session':
      return { sessions: [event.session.id], chain: event.session.task?.chainId }
    default:
      return { sessions: 'sessionId' in event ? [event.sessionId] : [] }
  }
}

function passes(event: HiveEvent, filter: Filter): boolean {
  const { sessions, chain } = scopeOf(event)
  return (
    event.type === 'resync' ||
    ((!filter.session || sessions.includes(filter.session)) && (!filter.chain || chain === filter.chain))
  )
}

/** People get relays and inbox items. The other events mostly repeat what those say. */
function newsOf(event: HiveEvent): News | undefined {
  if (event.type === 'relay') {
    const { id, fromTitle, toTitle, label, reply, error } = event.relay
    return {
      id,
      state: stageText(event.relay),
      text: `${fromTitle} → ${toTitle}: ${reply?.text ?? error?.message ?? label}`,
    }
  }
  if (event.type !== 'inbox') return undefined
  const { id, kind, closeReason, sessionTitle, title } = event.item
  return { id, state: closeReason ?? kind, text: `${sessionTitle}: ${title}` }
}

/** Prints a line for each change of state, and none for the changes in between. */
function createNewsPrinter(): (event: HiveEvent) => void {
  const states = new Map<string, string>()
  return event => {
    if (event.type === 'resync') note('Some changes were missed. "session-hive relays" shows how things stand.')
    const news = newsOf(event)
    if (!news || states.get(news.id) === news.state) return
    if (states.size >= REMEMBERED) states.clear()
    states.set(news.id, news.state)
    const time = styleText('dim', new Date().toTimeString().slice(0, 8))
    print(`${time}  ${toned(news.state.padEnd(10))}  ${news.id}  ${clip(inertLine(news.text), 160)}`)
  }
}

export function addWatch(program: Command): void {
  program
    .command('watch')
    .description('print changes as they happen, until Ctrl-C')
    .option('--session <session>', 'only those of this session (its id or title)', trimmed)
    .option('--chain <id>', 'only those of this chain, or of the chain of this relay', trimmed)
    .addHelpText('after', examples('watch', 'watch --session Reviewer', `watch --json | jq 'select(.type == "inbox")'`))
    .action(async (options: Filter, command: Command) => {
      const { api, json, hostUrl } = connect(command)
      const filter = {
        session: options.session && (await sessionIdOf(api, options.session)),
        chain: options.chain && (await chainIdOf(api, options.chain)),
      }
      const show = json ? (event: HiveEvent): void => print(inertJson(event)) : createNewsPrinter()
      let stream: 'opening' | 'open' | 'broken' = 'opening'
      const onOpen = (): void => {
        stream = 'open'
        note(`Watching ${hostUrl}.`)
      }
      const onBreak = (error: ApiError): void => {
        if (stream === 'opening') throw error
        if (stream === 'open') note(`${error.message} Reconnecting.`)
        stream = 'broken'
      }
      for await (const event of api.events({ onOpen, onBreak })) if (passes(event, filter)) show(event)
    })
}
