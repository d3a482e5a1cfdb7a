import { z } from 'zod'
import { AddAgent, AddedAgent, Agent } from '../../../lib/contract/agents.ts'
import { Idempotent } from '../../doors/http/api/idempotency.ts'
import { type Route, route } from '../../doors/http/api/route.ts'

export const agentRoutes: Route[] = [
  route({
    method: 'get',
    path: '/agents',
    name: 'listAgents',
    summary: 'List the outside agents',
    result: z.object({ items: z.array(Agent) }),
    run: ({ hive }) => ({ items: hive.outsideAgents.list() }),
  }),
  route({
    method: 'post',
    path: '/agents',
    name: 'addAgent',
    summary: 'Add an outside agent, and get the token with which it calls /hive/mcp',
    headers: Idempotent,
    body: AddAgent,
    result: AddedAgent,
    status: 201,
    run: ({ hive, body, headers }) => hive.outsideAgents.add(body, headers['idempotency-key']),
  }),
  route({
    method: 'delete',
    path: '/agents/{id}',
    name: 'revokeAgent',
    summary: "Revoke an agent's token, fail the tasks that it owes, and cancel those that it gave",
    run: ({ hive, id }) => hive.outsideAgents.revoke(id),
  }),
]
