// Finding sessions, and making new ones.

import { z } from 'zod'
import { SearchText } from '../../../lib/contract/common.ts'
import type { Pool } from '../../../lib/contract/pools.ts'
import { fold, searchWords } from '../../../lib/contract/search.ts'
import { CreateSession, type Session } from '../../../lib/contract/sessions.ts'
import { clip, labelOf } from '../../../lib/contract/text.ts'
import { SESSION_STATUSES } from '../../../lib/contract/vocabulary.ts'
import type { HostTool } from '../../agents/dsh/host.ts'
import { checkText } from '../../core/public.ts'
import type { Hive } from '../../hive.ts'
import { defineOkTool } from './define.ts'
import { fitPage } from './paging.ts'
import { Receipt, relayReceipt } from './receipt.ts'
import { Text } from './schema.ts'

const PAGE_SIZE = 60
const ROLE_CHARS = 120

const Listed = z.object({
  id: z.string(),
  /** As dsh-hive calls the title. */
  name: z.string(),
  status: z.enum(SESSION_STATUSES),
  host: z.string().optional(),
  cwd: z.string().optional(),
  title: z.string().optional(),
  role: z.string().optional(),
  task: z.string().optional(),
  queued: z.number().optional(),
  self: z.boolean().optional(),
})

const ListedPool = z.object({
  id: z.string(),
  size: z.number(),
  cwd: z.string().optional(),
  role: z.string().optional(),
  queued: z.number().optional(),
})

const listedPool = ({ target, size, cwd, role, queued }: Pool): z.infer<typeof ListedPool> => ({
  id: target,
  size,
  cwd: cwd ?? undefined,
  role: role ? clip(role, ROLE_CHARS) : undefined,
  queued: queued || undefined,
})

/** Leaves out what says nothing, as each field is paid for once a session. */
function listed(session: Session, callerId: string): z.infer<typeof Listed> {
  return {
    id: session.id,
    name: session.title,
    status: session.status,
    host: session.host,
    cwd: session.cwd || undefined,
    title: session.title === session.id ? undefined : session.title,
    role: session.role ? clip(session.role, ROLE_CHARS) : undefined,
    task: session.task ? labelOf(session.task.label) : undefined,
    queued: session.queued || undefined,
    self: session.id === callerId || undefined,
  }
}

export function listSessionsTool({ sessions, pools }: Hive): HostTool {
  return defineOkTool({
    name: 'list_sessions',
    description:
      'List the sessions you can message, with title, role, status, current task and queue length. ' +
      'blocked means waiting for a person; cold ones wake when messaged. A pool runs many tasks at once.',
    input: z.strictObject({
      query: SearchText.describe('Text to find in title, role, id or folder'),
      includeCold: z.boolean().default(false),
      cursor: z.string().optional().describe('nextCursor of the page before'),
    }),
    output: z.object({
      ok: z.literal(true),
      count: z.number(),
      total: z.number(),
      sessions: z.array(Listed),
      pools: z.array(ListedPool).optional(),
      nextCursor: z.string().optional(),
      note: z.string().optional(),
    }),
    concurrent: true,
    run({ query: q, includeCold, cursor }, call) {
      const { items, total, nextCursor } = fitPage(
        PAGE_SIZE,
        limit => {
          const page = sessions.list({ q, includeCold, cursor, limit })
          return { ...page, items: page.items.map(session => listed(session, call.sessionId)) }
        },
        JSON.stringify,
      )
      const isSought = ({ target, role, cwd }: Pool): boolean =>
        searchWords(q ?? '').every(word => fold([target, role, cwd].join(' ')).includes(word))
      const shownPools = cursor ? [] : pools.list().filter(isSought).slice(0, PAGE_SIZE).map(listedPool)
      const cold = includeCold ? 0 : sessions.list({ q, includeCold: true, limit: 1 }).total - total
      return {
        ok: true as const,
        count: items.length,
        total,
        sessions: items,
        pools: shownPools.length > 0 ? shownPools : undefined,
        nextCursor: nextCursor ?? undefined,
        note: cold > 0 ? `Cold sessions left out: ${cold}. Set includeCold to list them.` : undefined,
      }
    },
  })
}

export function spawnSessionTool(
  { relays, sessions, temporary, config }: Hive,
  { headless }: { headless: boolean },
): HostTool {
  const { title, role, preset, cwd } = CreateSession.shape
  return defineOkTool({
    name: 'spawn_session',
    description:
      'Create a session, where no existing one fits. It has no wider permissions than you. ' +
      'With a task it acts as send_to_session does, and ends your turn.',
    sends: true,
    input: z.strictObject({
      title: title.unwrap().describe('Short and unique'),
      role: role.describe('What it is for'),
      preset,
      cwd: cwd.optional().describe('Absolute path; yours by default'),
      model: CreateSession.shape.model.unwrap().optional(),
      agent: CreateSession.shape.agent.describe('claude, codex or opencode; else DSH'),
      temporary: z.boolean().optional().describe('Archived once you have read its reply'),
      worktree: z.boolean().optional().describe('Own git branch and folder; a person merges'),
      setup: CreateSession.shape.setup.describe('Shell command run before its first task'),
      task: Text.optional(),
    }),
    output: z.object({
      ok: z.literal(true),
      sessionId: z.string(),
      title: z.string(),
      cwd: z.string(),
      ...Receipt.partial().shape,
    }),
    async run({ task, ...asked }, call) {
      if (task !== undefined) checkText({ config }, task)
      const spec = await sessions.specFor(call.sessionId, asked)
      const session = await relays.spawn(call, asked.title, () => temporary.create(spec))
      const first = { to: session.id, via: 'spawn_session', mode: 'followup', expectReply: true } as const
      const relay = task === undefined ? null : (await relays.send(call, { ...first, text: task })).relay
      if (relay && !headless) call.concludeTurn()
      const created = { ok: true as const, sessionId: session.id, title: session.title, cwd: session.cwd }
      return relay ? { ...created, ...relayReceipt(relay) } : created
    },
    card: ({ relayId, sessionId }) => ({ relayId, targetId: sessionId }),
  })
}
