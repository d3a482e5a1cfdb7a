import type { Command } from 'commander'
import type { Session } from '../../lib/api/index.ts'
import { collect } from '../../lib/api/pages.ts'
import { SESSION_STATUSES, type SessionStatus } from '../../lib/contract/vocabulary.ts'
import { workspaceName } from '../../lib/view/format.ts'
import { shownStatus } from '../../lib/view/status.ts'
import { whySessionWaits } from '../blocker.ts'
import { connect } from '../connection.ts'
import { withCosts } from '../costs.ts'
import { choice, examples, limitOption } from '../options.ts'
import { printList } from '../terminal/output.ts'
import type { Column } from '../terminal/table.ts'

function statusOf(session: Session): string {
  const shown = shownStatus(session)
  return shown === 'stuck' || shown === 'paused' ? shown : session.status
}

const WHY: Column<Session> = { head: 'WHY', cell: whySessionWaits, maxWidth: 90 }

const AGENT: Column<Session> = { head: 'AGENT', cell: session => session.agentName ?? '' }

const HOST: Column<Session> = { head: 'HOST', cell: session => session.host ?? '' }

const COLUMNS: Column<Session>[] = [
  { head: 'ID', cell: session => session.id, spare: true },
  { head: 'TITLE', cell: session => session.title, maxWidth: 40 },
  { head: 'STATUS', cell: statusOf, isState: true },
  { head: 'QUEUED', cell: session => session.queued },
  { head: 'WORKSPACE', cell: session => workspaceName(session.project ?? session.cwd), maxWidth: 24 },
  { head: 'TASK', cell: session => session.task?.label ?? '', maxWidth: 40 },
]

export function addSessions(program: Command): void {
  program
    .command('sessions')
    .description('list sessions, those that wait for you first')
    .argument('[search]', 'text to look for')
    .addOption(choice('--status <status>', 'only those with this status', SESSION_STATUSES))
    .addOption(limitOption(100))
    .addHelpText('after', examples('sessions', 'sessions review --status idle', 'sessions --json'))
    .action(
      async (q: string | undefined, { status, limit }: { status?: SessionStatus; limit: number }, command: Command) => {
        const { api, json } = connect(command)
        const empty = q || status ? 'No session matches.' : 'There are no sessions. Start one in DSH.'
        const list = await collect(page => api.listSessions({ ...page, q, status }), limit)
        const columns = [
          ...(await withCosts(api, COLUMNS)),
          ...(list.items.some(session => session.agentName) ? [AGENT] : []),
          ...(list.items.some(session => session.host) ? [HOST] : []),
          ...(list.items.some(session => session.blocker) ? [WHY] : []),
        ]
        printList(list, { json, columns, empty })
      },
    )
}
