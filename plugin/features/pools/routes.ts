import { z } from 'zod'
import { CreatePool, Pool, PoolSettings } from '../../../lib/contract/pools.ts'
import { Idempotent } from '../../doors/http/api/idempotency.ts'
import { type Route, route } from '../../doors/http/api/route.ts'

export const poolRoutes: Route[] = [
  route({
    method: 'get',
    path: '/pools',
    name: 'listPools',
    summary: 'List the pools',
    result: z.object({ items: z.array(Pool) }),
    run: ({ hive }) => ({ items: hive.pools.list() }),
  }),
  route({
    method: 'post',
    path: '/pools',
    name: 'createPool',
    summary: 'Make a pool, of named members or of fresh sessions',
    headers: Idempotent,
    body: CreatePool,
    result: Pool,
    status: 201,
    run: ({ hive, body, headers }) => hive.pools.create(body, headers['idempotency-key']),
  }),
  route({
    method: 'get',
    path: '/pools/{id}',
    name: 'getPool',
    summary: 'Read a pool by its name',
    result: Pool,
    run: ({ hive, id }) => hive.pools.get(id),
  }),
  route({
    method: 'patch',
    path: '/pools/{id}',
    name: 'updatePool',
    summary: 'Change a pool. Tasks that a session has taken stay with it',
    body: PoolSettings,
    result: Pool,
    run: ({ hive, id, body }) => hive.pools.update(id, body),
  }),
  route({
    method: 'delete',
    path: '/pools/{id}',
    name: 'removePool',
    summary: 'Remove a pool. It takes no more tasks, and still runs those that are queued',
    run: ({ hive, id }) => hive.pools.remove(id),
  }),
]
