import { z } from 'zod'
import { AgentProgram } from '../../../lib/contract/agents.ts'
import { type Route, route } from '../../doors/http/api/route.ts'

const Programs = z.object({ items: z.array(AgentProgram) })

export const programRoutes: Route[] = [
  route({
    method: 'get',
    path: '/programs',
    name: 'listPrograms',
    summary: 'List the agents that the hive can start, and whether each is installed',
    result: Programs,
    run: async ({ hive }) => ({ items: await hive.startedAgents.programs(false) }),
  }),
  route({
    method: 'post',
    path: '/programs/check',
    name: 'checkPrograms',
    summary: 'Start each installed agent with no task, to see whether it is logged in. No model is called',
    result: Programs,
    run: async ({ hive }) => ({ items: await hive.startedAgents.programs(true) }),
  }),
]
