import { z } from 'zod'
import { Plan, PlanBody, PlanCheck, PlanRun, PlanSpec, RerunPlan } from '../../../lib/contract/plans.ts'
import { LIMITS } from '../../../lib/contract/vocabulary.ts'
import { Idempotent } from '../../doors/http/api/idempotency.ts'
import { type Route, route } from '../../doors/http/api/route.ts'

/** The plans check it themselves, to say where each fault lies. As JSON, a file's text may double by its escapes. */
const takesPlan = { body: z.lazy(() => PlanBody), maxBodyBytes: 2 * LIMITS.planBytes }

export const planRoutes: Route[] = [
  route({
    method: 'post',
    path: '/plans',
    name: 'runPlan',
    summary: 'Run a plan: the tasks that have not replied, those that changed, and those after them',
    description: 'A plan with a fault is refused whole. The error then has `faults`, each with a path into the body.',
    headers: Idempotent,
    ...takesPlan,
    result: PlanRun,
    status: 201,
    run: ({ hive, body, headers }) => hive.plans.run(body, headers['idempotency-key']),
  }),
  route({
    method: 'post',
    path: '/plans/check',
    name: 'checkPlan',
    summary: 'Check a plan and say what a run would start, without starting it',
    openToSessions: true,
    ...takesPlan,
    result: PlanCheck,
    run: ({ hive, body }) => hive.plans.check(body),
  }),
  route({
    method: 'get',
    path: '/plans',
    name: 'listPlans',
    summary: 'List the plans that have run, the latest first',
    result: z.object({ items: z.array(Plan) }),
    run: ({ hive }) => ({ items: hive.plans.list() }),
  }),
  route({
    method: 'get',
    path: '/plans/{id}',
    name: 'getPlan',
    summary: 'Read a plan by its name, with the state of each task',
    result: Plan,
    run: ({ hive, id }) => hive.plans.get(id),
  }),
  route({
    method: 'delete',
    path: '/plans/{id}',
    name: 'forgetPlan',
    summary: 'Take a plan that is over off the list. Its runs stay in the history',
    run: ({ hive, id }) => hive.plans.forget(id),
  }),
  route({
    method: 'get',
    path: '/plans/{id}/spec',
    name: 'getPlanSpec',
    summary: 'Read a plan as it was last given, with each task written out',
    result: PlanSpec,
    run: ({ hive, id }) => hive.plans.spec(id),
  }),
  route({
    method: 'post',
    path: '/plans/{id}/run',
    name: 'rerunPlan',
    summary: 'Run a plan as it was last given',
    headers: Idempotent,
    body: RerunPlan,
    result: PlanRun,
    status: 201,
    run: ({ hive, id, body, headers }) => hive.plans.rerun(id, body, headers['idempotency-key']),
  }),
]
