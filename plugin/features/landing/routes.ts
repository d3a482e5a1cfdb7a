import { DiffQuery, Merged } from '../../../lib/contract/changes.ts'
import { BranchDiff, Dropped, DropTask, MergeBranch } from '../../../lib/contract/landing.ts'
import { type Route, route } from '../../doors/http/api/route.ts'

export const branchRoutes: Route[] = [
  route({
    method: 'get',
    path: '/plans/{id}/diff',
    name: 'getPlanDiff',
    summary: "Read what a merge of a plan's branch would bring, and what stands in its way",
    query: DiffQuery,
    result: BranchDiff,
    run: ({ hive, id, query }) => hive.landing.diff(id, query.into),
  }),
  route({
    method: 'post',
    path: '/plans/{id}/merge',
    name: 'mergePlan',
    summary: "Merge a plan's branch into its base",
    description:
      'If the base has moved, the merged result is checked first. A conflict or a failed check changes nothing.',
    body: MergeBranch,
    result: Merged,
    run: ({ hive, id, body }) => hive.landing.merge(id, body),
  }),
  route({
    method: 'post',
    path: '/plans/{id}/drop',
    name: 'dropTask',
    summary: "Rebuild a plan's branch without a task and those that come after it",
    description: 'The result is checked first. A conflict or a failed check changes nothing.',
    body: DropTask,
    result: Dropped,
    run: ({ hive, id, body }) => hive.landing.drop(id, body.task),
  }),
]
