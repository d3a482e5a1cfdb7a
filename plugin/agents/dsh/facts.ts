// What DSH knows about a session, from its row in a list or from its log, and word of each change.

import type { Participant } from '../../core/agent-messages.ts'
import type { Log, LogEvent, ModelRoute, Summary, Usage } from './dsh.ts'
import { isSubagent } from './events.ts'
import { lastOf, liveLog, presetOf } from './logs.ts'
import { isRewrite } from './messages.ts'
import type { Runtime } from './runtime.ts'

export const archivedIds = (runtime: Runtime): ReadonlySet<string> =>
  new Set(runtime.service('workspaceRegistry')?.archivedSessionIds)

const shareOf = (tokens: number | undefined, window: number | undefined): number | null =>
  tokens !== undefined && window ? Math.min(1, tokens / window) : null

const promptTokens = (usage: Usage | undefined): number | undefined =>
  usage && usage.inputTokens + (usage.cacheReadTokens ?? 0) + (usage.cacheWriteTokens ?? 0)

function routeIn(event: LogEvent): ModelRoute | undefined {
  if (event.type === 'request/header') return event.data.header.config
  return event.type === 'model/selection' ? event.data : undefined
}

export function factsOfSummary(summary: Summary, archived: ReadonlySet<string>): Participant {
  const { title, agentPreset, modelSelection, tokenUsage, contextPressure } = summary.projections?.values ?? {}
  return {
    id: summary.sessionId,
    title: title ?? null,
    cwd: summary.cwd ?? '',
    preset: agentPreset ?? summary.agentPreset ?? null,
    model: modelSelection?.next?.model ?? null,
    provider: modelSelection?.next?.provider ?? null,
    subagent: summary.origin === 'subagent',
    archived: archived.has(summary.sessionId),
    updatedAt: summary.updatedAt,
    tokens: tokenUsage ? tokenUsage.uncachedInputTokens + tokenUsage.outputTokens : 0,
    contextPressure: shareOf(contextPressure?.pressureTokens, contextPressure?.contextWindow),
  }
}

export function factsOfLog(log: Log, archived: ReadonlySet<string>): Participant {
  const { header } = log
  const chosen = log.events.findLast(routeIn)
  const route = chosen && routeIn(chosen)
  const usages = log.events.flatMap(event =>
    event.type === 'assistant/message' && !isRewrite(event) ? (event.data.usage ?? []) : [],
  )
  return {
    id: header.id,
    title: lastOf(log, 'session/title')?.data.title ?? null,
    // A model's own `cd` (`working-directory/change`) does not count: with it, a session could join any workspace.
    cwd: lastOf(log, 'workspace-root/change')?.data.cwd ?? header.cwd ?? '',
    preset: presetOf(log),
    model: route?.model ?? null,
    provider: route?.provider ?? null,
    subagent: isSubagent(log),
    archived: archived.has(header.id),
    updatedAt: lastOf(log, 'step/end')?.time ?? header.createdAt,
    tokens: usages.reduce((sum, usage) => sum + usage.inputTokens + usage.outputTokens, 0),
    contextPressure: shareOf(promptTokens(usages.at(-1)), lastOf(log, 'request/context')?.data.contextWindow),
  }
}

export function watchFacts(runtime: Runtime): void {
  let archived = archivedIds(runtime)
  const changed = (sessionId: string, facts: Partial<Participant>): void =>
    runtime.tell({ type: 'session-changed', sessionId, facts })

  runtime.on('agent/created', ({ agent: { id, session, status } }) => {
    changed(id, factsOfLog(liveLog(session), archived))
    if (!isSubagent(session)) runtime.tell({ type: 'status', sessionId: id, status })
  })

  runtime.onLog((session, event) => {
    if (isSubagent(session)) return
    const route = routeIn(event)
    if (route) changed(session.id, { model: route.model, provider: route.provider })
    else if (event.type === 'session/title') changed(session.id, { title: event.data.title })
    else if (event.type === 'workspace-root/change') changed(session.id, { cwd: event.data.cwd })
    else if (event.type === 'agent-preset/selected') changed(session.id, { preset: event.data.agentPreset })
    else if (event.type === 'assistant/message' && event.data.usage) {
      const window = session.requestContext?.()?.contextWindow
      changed(session.id, { contextPressure: shareOf(promptTokens(event.data.usage), window) })
    }
  })

  // A turn can outlast the archiving of its session. Saying it again lets what that turn still owed fail too.
  runtime.on('agent/status', ({ agent }) => {
    if (agent.status === 'idle' && archived.has(agent.id)) changed(agent.id, { archived: true })
  })

  runtime.on('domain/changed', ({ domain, value }) => {
    if (domain !== 'workspace' || !value?.archivedSessionIds) return
    const before = archived
    archived = new Set(value.archivedSessionIds)
    for (const id of archived.symmetricDifference(before)) changed(id, { archived: archived.has(id) })
  })
}
