// Subagents, jobs and schedules: work that outlives the turn that started it, and wakes its session later.

import { clip, oneLine } from '../../../lib/contract/text.ts'
import type { BackgroundWork } from '../../core/agent-messages.ts'
import type { Agent, Job, Message } from './dsh.ts'
import { type ActivityOf, isSubagent, rootOf } from './events.ts'
import type { Host } from './host.ts'
import { inputOf, isRewrite, modelUseOf, PLUGIN } from './messages.ts'
import type { Runtime } from './runtime.ts'
import { watchSchedules } from './schedules.ts'

type Background = Pick<Host, 'backgroundWork' | 'stopBackgroundWork'>

const LABEL_CHARS = 120

type Subagent = { startedAt: number; running: boolean }

function workIdOf(message: Message): string | null {
  const input = inputOf(message)
  return input?.kind === 'background' ? input.workId : null
}

const jobLabel = ({ id, label }: Job): string =>
  label ? `job ${id}: ${clip(oneLine(label), LABEL_CHARS)}` : `job ${id}`

const willReport = (job: Job): boolean => (job.status === 'running' || job.status === 'stopping') && !job.reported

export function createBackground(runtime: Runtime, activityOf: ActivityOf): Background {
  const jobs = runtime.service('jobs')
  const subagents = new WeakMap<Agent, Map<string, Subagent>>()
  const parents = new Map<string, Agent>()
  /** Work that we stopped, whose last report must wake nobody. */
  const silenced = new Set<string>()

  const asOwner = (agent: Agent): Agent | string => (jobs?.events ? agent.id : agent)
  const jobsOf = (agent: Agent): Job[] =>
    jobs?.list(asOwner(agent)).filter(job => (job.ownerSession ?? job.owner) === agent.id) ?? []
  const queued = ({ inbox }: Agent): Message[] => [...inbox.nextStep, ...inbox.nextTurn]

  // Deferred, because the host queues a report right after it says that the work has ended.
  const changed = (sessionId: string | undefined): void => {
    if (sessionId) runtime.defer(() => runtime.tell({ type: 'background-changed', sessionId }))
  }

  const schedules = watchSchedules(runtime, changed)

  function track(id: string, parentId?: string): void {
    const session = runtime.agents.get(id)?.session
    const parent = runtime.agents.get((session && isSubagent(session) ? session.header.parentSession : parentId) ?? '')
    if (!parent || isSubagent(parent.session)) return
    parents.set(id, parent)
    subagents.set(parent, (subagents.get(parent) ?? new Map()).set(id, { startedAt: Date.now(), running: true }))
  }

  for (const agent of runtime.agents.list()) track(agent.id)
  runtime.on('subagent/start', ({ id, parentSessionId }) => track(id, parentSessionId))
  runtime.on('subagent/end', ({ id }) => {
    const parent = parents.get(id)
    const subagent = parent && subagents.get(parent)?.get(id)
    if (subagent) subagent.running = false
    parents.delete(id)
    runtime.defer(() => silenced.delete(id))
    changed(parent?.id)
  })
  jobs?.onJobsChanged?.(owner => changed(owner?.id))
  const unsubscribe = jobs?.events?.subscribe({ owners: 'all' }, ({ type, job }) => {
    if (type !== 'settled' || !job) return
    runtime.defer(() => silenced.delete(job.id))
    changed(job.owner)
  })
  if (unsubscribe) runtime.signal.addEventListener('abort', unsubscribe)
  runtime.on('agent/inbox/inserted', ({ agent, message }) => {
    if (silenced.size > 0 && silenced.has(workIdOf(message) ?? '')) agent.inbox.remove(message.id)
  })
  runtime.on('agent/inbox/discarded', ({ agent, message }) => {
    if (workIdOf(message)) changed(agent.id)
  })
  runtime.onLog((session, event) => {
    const root =
      event.type === 'assistant/message' && !isRewrite(event) && isSubagent(session) && rootOf(runtime, session)
    if (root) runtime.tell({ type: 'background-spent', ...root, use: modelUseOf(event) })
  })

  return {
    backgroundWork(id) {
      const agent = runtime.agents.get(id)
      if (!agent) return []
      const unread = new Set([...queued(agent), ...activityOf(agent.session).claimed.values()].map(workIdOf))
      const work: BackgroundWork[] = jobsOf(agent)
        .filter(job => willReport(job) || unread.has(job.id))
        .map(job => ({
          id: job.id,
          kind: 'job',
          label: jobLabel(job),
          startedAt: job.startedAt,
          ended: !willReport(job),
        }))
      const own = subagents.get(agent)
      for (const [workId, { startedAt, running }] of own ?? []) {
        if (running || unread.has(workId))
          work.push({ id: workId, kind: 'subagent', label: `subagent ${workId}`, startedAt, ended: !running })
        else own?.delete(workId)
      }
      for (const [workId, { prompt, startedAt, active }] of schedules.of(agent)) {
        const label = `${workId}: ${clip(oneLine(prompt), LABEL_CHARS)}`
        if (active || unread.has(workId)) work.push({ id: workId, kind: 'schedule', label, startedAt, ended: false })
      }
      return work.filter(({ id: workId }) => !silenced.has(workId))
    },

    stopBackgroundWork(id, workId) {
      const agent = runtime.agents.get(id)
      if (!agent) return
      for (const report of queued(agent)) if (workIdOf(report) === workId) agent.inbox.remove(report.id)
      schedules.cancel(agent, workId)
      if (parents.get(workId) === agent) {
        silenced.add(workId)
        const service = runtime.service('subagents')
        // Draining also stops the subagents below it.
        if (service?.drainContinuableChildren) service.drainContinuableChildren(agent, [workId]).catch(runtime.report)
        else service?.interrupt?.(workId, { kind: 'ancestor', agent })
      } else if (jobsOf(agent).some(job => job.id === workId && willReport(job))) {
        // The older registry sends no report for a job that was killed.
        if (jobs?.events) silenced.add(workId)
        jobs?.kill(workId, asOwner(agent), `Cancelled through ${PLUGIN}`)
      }
      changed(id)
    },
  }
}
