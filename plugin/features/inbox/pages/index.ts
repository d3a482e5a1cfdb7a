import type { Config } from '../../../../lib/contract/config.ts'
import { HiveError } from '../../../../lib/contract/errors.ts'
import type { PageAnswer } from '../../../../lib/contract/inbox.ts'
import { LIMITS } from '../../../../lib/contract/vocabulary.ts'
import type { HostServices, ToolCall } from '../../../agents/dsh/host.ts'
import type { AgentRegistry } from '../../../core/agent-registry.ts'
import type { Relays } from '../../../core/types.ts'
import { newId } from '../../../ledger/ids.ts'
import type { ItemRow } from '../../../ledger/inbox.ts'
import type { Ledger } from '../../../ledger/ledger.ts'
import type { Purpose } from '../../../ledger/turns.ts'
import type { Sessions } from '../../sessions/types.ts'
import type { ItemKinds } from '../kinds.ts'
import { checkAnswer, outcomeMail } from './answer.ts'
import { isSubagentPage, newestVersion, openSubagentPages, pageContent, storePage } from './queries.ts'
import { loadPage, type PageSource } from './source.ts'
import type { PageResult, Pages } from './types.ts'
import { createWaits } from './waits.ts'

type Needs = {
  host: Pick<HostServices, 'headless'>
  agents: Pick<AgentRegistry, 'onLocal' | 'participant'>
  ledger: Ledger
  sessions: Pick<Sessions, 'get' | 'isArchived' | 'lastMessage'>
  relays: Pick<Relays, 'purposeOf' | 'postAnswer'>
  itemKinds: ItemKinds
  config: Config
  report(fault: unknown): void
}

const NO_PURPOSE: Purpose = { chainId: null, relayId: null }

const purposeOfItem = (item: ItemRow): Purpose => ({ chainId: item.chainId, relayId: item.relayId })

function resultOf(pageId: string, closed: ItemRow<'page'> | null): PageResult {
  if (!closed) return { answered: false, reason: 'timeout', pageId }
  if (closed.answer) return { answered: true, summary: closed.answer.summary, data: closed.answer.data, pageId }
  return { answered: false, reason: closed.closeReason === 'superseded' ? 'superseded' : 'dismissed', pageId }
}

export function createPages({ host, agents, ledger, sessions, relays, itemKinds, config, report }: Needs): Pages {
  const waits = createWaits(ledger)
  /** By session, the pages whose call was aborted. Only the turn's ending tells a person's Stop from a shutdown. */
  const aborted = new Map<string, string[]>()

  function abandon(itemIds: string[], reason: 'withdrawn' | 'lapsed'): void {
    try {
      for (const item of itemIds.map(id => ledger.inbox.get(id))) {
        if (item?.closedAt === null) ledger.inbox.close(item, reason, Date.now())
      }
    } catch (fault) {
      report(fault)
    }
  }

  const stopListening = agents.onLocal(event => {
    if (event.type === 'session-deleted') {
      const pages = ledger.inbox.openOf(event.sessionId).filter(item => item.kind === 'page')
      abandon(
        pages.map(item => item.id),
        'withdrawn',
      )
    }
    if (event.type !== 'turn-ended') return
    const itemIds = aborted.get(event.sessionId)
    aborted.delete(event.sessionId)
    if (itemIds && event.ending.kind === 'stopped') abandon(itemIds, 'withdrawn')
  })

  // A subagent takes no mail, so its page ends with its call.
  abandon(
    openSubagentPages(ledger).map(item => item.id),
    'lapsed',
  )

  async function workspaceOf(sessionId: string): Promise<string> {
    const session = sessions.get(sessionId) ?? (await agents.participant(sessionId))
    if (!session) throw new HiveError('NOT_FOUND', `The host does not know the session ${sessionId}.`)
    return session.cwd
  }

  function versionBefore(call: ToolCall, pageId: string): ItemRow<'page'> {
    const before = newestVersion(ledger, pageId)
    if (before?.sessionId === call.sessionId) return before
    const message = `This session has no page ${JSON.stringify(pageId)}. Use the \`pageId\` of an earlier result, or leave it out for a new page.`
    throw new HiveError('NOT_FOUND', message)
  }

  function publish(call: ToolCall, source: PageSource, turnPurpose: Purpose, pageId?: string): ItemRow<'page'> {
    return ledger.transaction(() => {
      const now = Date.now()
      const before = pageId === undefined ? undefined : versionBefore(call, pageId)
      const replaced = before?.closedAt === null ? before : undefined
      // A request that waited for the old version waits for this one, also where a person asked for the change.
      const purpose = replaced?.relayId && !turnPurpose.relayId ? purposeOfItem(replaced) : turnPurpose
      const item = ledger.inbox.raise({
        kind: 'page',
        sessionId: call.sessionId,
        callId: call.callId,
        chainId: purpose.chainId,
        relayId: purpose.relayId,
        title: source.title,
        excerpt: sessions.lastMessage(call.sessionId),
        detail: { pageId: pageId ?? newId('p'), version: (before?.detail.version ?? 0) + 1, asks: source.asks },
        createdAt: now,
      })
      storePage(ledger, item, source.html, call.subagent)
      if (replaced) ledger.inbox.close(replaced, 'superseded', now)
      if (!source.asks) ledger.inbox.close(item, 'displayed', now)
      return item
    })
  }

  /** Closes the page, and gets its answer, or word that none will come, to its session exactly once. */
  function conclude(item: ItemRow<'page'>, answer: PageAnswer | null): void {
    ledger.transaction(() => {
      if (ledger.inbox.get(item.id)?.closedAt !== null) {
        throw new HiveError('ALREADY_ANSWERED', 'This page is closed and takes no more answers.')
      }
      const call = waits.callOn(item.id)
      // Mail to an archived session would come back as another item, which only an answer is worth.
      if (!call?.subagent && (answer || !sessions.isArchived(item.sessionId))) {
        const mail = { ...purposeOfItem(item), sessionId: item.sessionId, text: outcomeMail(item, answer) }
        relays.postAnswer(call ? { ...mail, callId: call.rootCallId } : mail)
      }
      ledger.inbox.close(item, answer ? 'answered' : 'dismissed', Date.now(), answer)
    })
  }

  itemKinds.register('page', {
    blocks: item => !sessions.isArchived(item.sessionId),
    describe: ({ excerpt }) => [{ heading: 'Last message', text: excerpt }],
    answer: (item, given) => conclude(item, checkAnswer(given)),
    dismiss: item => conclude(item, null),
    restore({ id, detail, relayId }) {
      // A subagent takes no mail, so no answer could reach it any more.
      if (isSubagentPage(ledger, id) || newestVersion(ledger, detail.pageId)?.id !== id) return null
      // Where the task went on without the page and has ended, the answer belongs to no task.
      return relayId && ledger.relays.get(relayId)?.endedAt !== null ? NO_PURPOSE : {}
    },
  })

  return {
    async render(call, request) {
      if (host.headless) return { answered: false, reason: 'unavailable' }
      const source = await loadPage(request, await workspaceOf(call.sessionId), call.workingDirectory)
      const wait = (request.wait ?? source.asks) && !source.warning?.breaks
      const asks = wait || ((request.wait || source.asks) && !call.subagent)
      const warning = source.warning?.text
      // Nothing waits for a page that asks nothing, so it only notes the task that it was shown for.
      const shownFor = (!call.subagent && ledger.turns.get(call.sessionId)) || NO_PURPOSE
      const purpose = asks && !call.subagent ? await relays.purposeOf(call) : shownFor
      call.signal.throwIfAborted()

      const { id, detail } = publish(call, { ...source, asks }, purpose, request.pageId)
      if (!wait) return { answered: false, reason: 'displayed', pageId: detail.pageId, warning }
      const seconds = Math.min(request.timeoutSeconds ?? config.defaultTimeoutSeconds, LIMITS.pageTimeoutSeconds)
      try {
        return { ...resultOf(detail.pageId, await waits.untilClosed(id, call, seconds * 1000)), warning }
      } catch (reason) {
        if (!call.subagent) aborted.set(call.sessionId, [...(aborted.get(call.sessionId) ?? []), id])
        throw reason
      } finally {
        if (call.subagent) abandon([id], 'withdrawn')
      }
    },
    content(itemId) {
      const content = pageContent(ledger, itemId)
      if (!content) throw new HiveError('NOT_FOUND', `There is no page for the inbox item ${JSON.stringify(itemId)}.`)
      return content
    },
    dispose() {
      stopListening()
      waits.dispose()
    },
  }
}
