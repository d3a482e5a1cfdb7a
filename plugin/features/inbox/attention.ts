// Sessions that stopped, or stopped speaking, with nobody told. Covers every session, whatever tools it uses.

import { type AttentionReason, isBlockingKind } from '../../../lib/contract/vocabulary.ts'
import type { AgentEvent } from '../../core/agent-kind.ts'
import { MAX_DELAY_MS } from '../../core/clock.ts'
import { guarded } from '../../core/guarded.ts'
import { attentionKeyOf } from '../../core/public.ts'
import type { Silence, TurnReport } from '../../core/types.ts'
import type { Change } from '../../ledger/connection.ts'
import { type ItemRow, unwatchTurn, watchedSessions, watchTurn } from '../../ledger/inbox.ts'
import type { InboxNeeds } from './needs.ts'

export type Attention = {
  /** A person has looked at the session. That ends no silence, and drops no kept mail. */
  seen(sessionId: string): void
  dispose(): void
}

type Trouble = { reason: AttentionReason; cause?: string; keptMailId?: string | null }

const TITLES: Record<AttentionReason, string> = {
  moved: 'A folder is gone, and its tasks wait',
  'checked-out': "A plan's branch is checked out, and landing waits",
  unreviewed: 'Its worktree holds work that no review shows',
  failed: 'Its turn failed',
  unreachable: 'It cannot be woken',
  cut: 'Its turn was cut by a restart',
  silent: 'It has gone silent',
  finished: 'Finished',
}

/** What a person should hear of a turn's end. Nothing where the hive deals with it, or they stopped it themselves. */
export function troubleOf({ ending, handled, keptMailId }: TurnReport): Trouble | undefined {
  if (handled && !keptMailId) return undefined
  if (ending.kind === 'failed') return { reason: 'failed', cause: ending.cause, keptMailId }
  if (ending.kind === 'interrupted') return { reason: 'cut', keptMailId }
  if (keptMailId) return { reason: 'failed', keptMailId }
  return ending.kind === 'completed' ? { reason: 'finished' } : undefined
}

export function watchAttention({ host, agents, ledger, sessions, engine, config, report }: InboxNeeds): Attention {
  /** One for each running turn. */
  const silenceTimers = new Map<string, NodeJS.Timeout>()
  /** Sessions whose next sign of life withdraws their item. */
  const silent = new Set<string>()

  /** A lane keeps the order, and writes once there is room if the disk is full. */
  const write = (job: () => void): void => engine.lanes.add('inbox attention', () => ledger.transaction(job))
  const itemOf = (sessionId: string): ItemRow<'attention'> | undefined =>
    ledger.inbox.openByKey(attentionKeyOf(sessionId)) as ItemRow<'attention'> | undefined
  const offersRetry = (item: ItemRow<'attention'>): boolean =>
    item.detail.retryMailId !== undefined && ledger.mail.inState(item.sessionId, 'kept').length > 0

  /** The silence is kept apart from its item, so that the session stays stuck when the item is dismissed. */
  function setSilence(sessionId: string, silence: Silence | null): void {
    sessions.setSilence(sessionId, silence)
    engine.silenceChanged(sessionId)
  }

  function endSilence(sessionId: string): boolean {
    const wasSilent = silent.delete(sessionId)
    if (wasSilent) setSilence(sessionId, null)
    return wasSilent
  }

  function raise(sessionId: string, { reason, cause, keptMailId }: Trouble): void {
    if (reason === 'silent') silent.add(sessionId)
    else endSilence(sessionId)
    write(() => {
      // The page's answer will carry the work on.
      const hasPage = ledger.inbox.asksWith('sessionId', sessionId).some(ask => ask.kind === 'page')
      if (reason === 'cut' && hasPage && !keptMailId) return
      const earlier = itemOf(sessionId)
      const now = Date.now()
      const tellOf = (itemId: string): void => {
        if (silent.has(sessionId)) setSilence(sessionId, { itemId, since: now - config.stallMs })
      }
      if (earlier && offersRetry(earlier) && !keptMailId) return tellOf(earlier.id)
      if (earlier) ledger.inbox.close(earlier, 'superseded', now)
      ledger.inbox.forgetSeenFinishes(sessionId)
      const { id } = ledger.inbox.raise({
        kind: 'attention',
        key: attentionKeyOf(sessionId),
        sessionId,
        title: TITLES[reason],
        excerpt: sessions.lastMessage(sessionId),
        detail: { reason, cause, retryMailId: keptMailId ?? undefined },
        createdAt: now,
      })
      tellOf(id)
    })
  }

  function clear(sessionId: string): void {
    const item = itemOf(sessionId)
    if (item && !offersRetry(item)) ledger.inbox.close(item, 'withdrawn', Date.now())
  }

  function onSilence(sessionId: string): void {
    const waits =
      ledger.inbox.asksWith('sessionId', sessionId).length > 0 ||
      engine.isParked(sessionId) ||
      ledger.relays.waitedOnBy(sessionId).length > 0
    if (waits) silenceTimers.get(sessionId)?.refresh()
    else raise(sessionId, { reason: 'silent' })
  }

  function listenForSilence(sessionId: string): void {
    clearTimeout(silenceTimers.get(sessionId))
    const delay = Math.min(config.stallMs, MAX_DELAY_MS)
    silenceTimers.set(sessionId, setTimeout(guarded(report, onSilence), delay, sessionId).unref())
  }

  function heardFrom(sessionId: string): void {
    silenceTimers.get(sessionId)?.refresh()
    if (endSilence(sessionId)) write(() => clear(sessionId))
  }

  function onTurnStarted(sessionId: string): void {
    listenForSilence(sessionId)
    endSilence(sessionId)
    // The core accounts for a turn that our mail began.
    const begunByMail = ledger.mail.inState(sessionId, 'offered').length > 0
    write(() => {
      clear(sessionId)
      if (!begunByMail) watchTurn(ledger, sessionId)
    })
  }

  function stopListening(sessionId: string): void {
    clearTimeout(silenceTimers.get(sessionId))
    silenceTimers.delete(sessionId)
    heardFrom(sessionId)
  }

  function onGone(sessionId: string): void {
    stopListening(sessionId)
    write(() => {
      const item = itemOf(sessionId)
      unwatchTurn(ledger, sessionId)
      if (item) ledger.inbox.close(item, 'withdrawn', Date.now())
    })
  }

  /** Time spent waiting for a person is not silence. */
  function onLedgerChange(changes: readonly Change[]): void {
    for (const { table, id } of changes) {
      const item = table === 'inbox' ? ledger.inbox.get(id) : undefined
      if (item && isBlockingKind(item.kind)) heardFrom(item.sessionId)
    }
  }

  function follow(event: AgentEvent): void {
    if (event.type === 'turn-started') onTurnStarted(event.sessionId)
    else if (event.type === 'turn-ended') stopListening(event.sessionId)
    else if (event.type === 'session-deleted') onGone(event.sessionId)
    else if (event.type === 'session-changed' && event.facts.archived) write(() => clear(event.sessionId))
    else if ('turn' in event || event.type === 'background-spent') heardFrom(event.sessionId)
  }

  function onTurnEnd(turn: TurnReport): void {
    const trouble = troubleOf(turn)
    // The report waits for the log to be flushed, by when the next turn may have begun.
    const runsAgain = silenceTimers.has(turn.sessionId)
    if (!runsAgain) write(() => unwatchTurn(ledger, turn.sessionId))
    if (trouble && (!runsAgain || trouble.keptMailId)) raise(turn.sessionId, trouble)
  }

  function accountForLastProcess(): void {
    ledger.transaction(() => {
      for (const item of ledger.inbox.openOfKind('attention')) {
        if (item.detail.reason !== 'silent') continue
        silent.add(item.sessionId)
        const silence = { itemId: item.id, since: item.createdAt - config.stallMs }
        if (agents.status(item.sessionId) === 'running') sessions.setSilence(item.sessionId, silence)
      }
      for (const { sessionId } of ledger.turns.all()) {
        if (agents.status(sessionId) === 'running') listenForSilence(sessionId)
      }
      for (const sessionId of watchedSessions(ledger)) {
        const status = agents.status(sessionId)
        // A session is still loaded only where the plugin was reloaded and the host ran on.
        if (status === 'running') listenForSilence(sessionId)
        else {
          unwatchTurn(ledger, sessionId)
          if (!ledger.turns.get(sessionId)) raise(sessionId, { reason: status === 'cold' ? 'cut' : 'finished' })
        }
      }
    })
  }

  guarded(report, accountForLastProcess)()
  if (!host.headless) {
    engine.news.on('turn-ended', ({ report: turn }) => onTurnEnd(turn))
    engine.news.on('unreachable', ({ sessionId, cause, keptMailId }) =>
      raise(sessionId, { reason: 'unreachable', cause, keptMailId }),
    )
  }
  const stops = host.headless
    ? []
    : [agents.onLocal(guarded(report, follow)), ledger.onChange(guarded(report, onLedgerChange))]

  return {
    seen(sessionId) {
      if (!sessions.silenceOf(sessionId)) clear(sessionId)
    },
    dispose() {
      for (const stop of stops) stop()
      for (const timer of silenceTimers.values()) clearTimeout(timer)
    },
  }
}
