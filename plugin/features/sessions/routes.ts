import { z } from 'zod'
import { listOf, PageQuery } from '../../../lib/contract/common.ts'
import { HiveError } from '../../../lib/contract/errors.ts'
import {
  CreateSession,
  Model,
  Session,
  SessionQuery,
  TranscriptEntry,
  UpdateSession,
} from '../../../lib/contract/sessions.ts'
import { clip, titleFits } from '../../../lib/contract/text.ts'
import { LIMITS } from '../../../lib/contract/vocabulary.ts'
import { Idempotent } from '../../doors/http/api/idempotency.ts'
import { notForSessions, type Route, route } from '../../doors/http/api/route.ts'

function known(session: Session | undefined, id: string): Session {
  if (session) return session
  throw new HiveError('NOT_FOUND', `No session has the id "${clip(id, 100)}". List the sessions to find it.`)
}

function withWholeTitle<Body extends { title?: string }>(body: Body): Body {
  if (titleFits(body.title ?? '')) return body
  const limit = `${LIMITS.titleBytes} bytes of UTF-8 that DSH keeps, in which a Chinese character takes three`
  throw new HiveError('INVALID_ARGUMENT', `"title" is longer than the ${limit}. Shorten it.`, {
    details: { reason: 'TITLE_TOO_LONG', limit: LIMITS.titleBytes },
  })
}

export const sessionRoutes: Route[] = [
  route({
    method: 'get',
    path: '/sessions',
    name: 'listSessions',
    summary: 'List sessions: blocked first, then running, idle and cold',
    query: SessionQuery,
    result: z.object({ items: z.array(Session), nextCursor: z.string().nullable(), total: z.number().int() }),
    run: ({ hive, query }) => hive.sessions.list({ ...query, includeCold: true }),
  }),
  route({
    method: 'post',
    path: '/sessions',
    name: 'createSession',
    summary: 'Create a session',
    openToSessions: true,
    headers: Idempotent,
    body: CreateSession,
    result: Session,
    status: 201,
    async run({ hive, body, headers, caller }) {
      const key = headers['idempotency-key']
      if (!caller) return hive.temporary.create(withWholeTitle(body), key)
      // As by spawn_session: with no wider permissions than its maker, and counted in its chain.
      const spec = await hive.sessions.specFor(caller.sessionId, withWholeTitle(body))
      return hive.relays.spawn(caller, body.title ?? body.cwd, () => hive.temporary.create(spec, key))
    },
  }),
  route({
    method: 'get',
    path: '/sessions/{id}',
    name: 'getSession',
    summary: 'Read a session',
    result: Session,
    run: ({ hive, id }) => known(hive.sessions.get(id), id),
  }),
  route({
    method: 'patch',
    path: '/sessions/{id}',
    name: 'updateSession',
    summary: "Change a session's title or role",
    openToSessions: true,
    body: UpdateSession,
    result: Session,
    run({ hive, id, body, caller }) {
      if (caller && caller.sessionId !== id) throw notForSessions('change another session')
      return hive.sessions.update(id, withWholeTitle(body))
    },
  }),
  route({
    method: 'get',
    path: '/sessions/{id}/transcript',
    name: 'getTranscript',
    summary: "Read a session's transcript, the newest page first, without waking it",
    query: PageQuery,
    result: listOf(TranscriptEntry),
    run: ({ hive, id, query }) => hive.sessions.transcript(id, query),
  }),
  route({
    method: 'post',
    path: '/sessions/{id}/stop',
    name: 'stopSession',
    summary: "Stop a session's turn, as the Stop button in DSH does",
    run: ({ hive, id }) => hive.sessions.stop(id),
  }),
  route({
    method: 'post',
    path: '/sessions/{id}/archive',
    name: 'archiveSession',
    summary: 'Archive a session: stop its work, and fail the tasks that it still owes',
    result: Session,
    run: ({ hive, id }) => hive.sessions.archive(id),
  }),
  route({
    method: 'get',
    path: '/models',
    name: 'listModels',
    summary: 'List the models that a new session can be given',
    result: z.object({ items: z.array(Model) }),
    run: async ({ hive }) => ({ items: await hive.sessions.models() }),
  }),
  route({
    method: 'post',
    path: '/sessions/{id}/seen',
    name: 'markSeen',
    summary: 'Say that a person has looked at a session, which clears its attention item',
    run: ({ hive, id }) => hive.inbox.seen(id),
  }),
]
