// Our cards' places in DSH's transcript.

import type { ComponentType } from 'react'
import { type ClientContext, fillSlot, type LogEvent, type ToolCardProps } from './dsh.ts'

type Match = { event: LogEvent; location: unknown }
type RowContext<Data> = { key: string; id: string; state?: Data; start?: Match }
type RowRegistry = { register(definition: object): () => void }

type Row<Data> = {
  kind: string
  /** Which row an event starts or updates. Null for an event that concerns none. */
  match(event: LogEvent): { id: string; role: 'start' | 'update' } | null
  start(event: LogEvent): Data | null
  update?(data: Data, event: LogEvent): Data
  view: ComponentType<{ sessionId: string; node: { data: Data } }>
}

/** The registry moved in 0.1.2. Each host has one of the two, and the wait for the other costs nothing. */
function withRegistry(
  ctx: ClientContext,
  use: (scope: ClientContext, registry: RowRegistry, folds: boolean) => void,
): void {
  ctx.inject(['conversationEvents'], scope => use(scope, scope.get('conversationEvents') as RowRegistry, false))
  ctx.inject(['uiConversation'], scope => {
    use(scope, (scope.get('uiConversation') as { events: RowRegistry }).events, true)
  })
}

function addRow<Data>(scope: ClientContext, registry: RowRegistry, row: Row<Data>): void {
  const { kind, match, update = data => data } = row
  const definition = {
    kind,
    target: 'chat',
    match,
    start: (_context: unknown, { event }: Match) => row.start(event),
    update: ({ state }: RowContext<Data>, { event }: Match) => state && update(state, event),
    buildViewNode({ key, id, state: data, start }: RowContext<Data>) {
      if (!data || !start) return null
      // A row at the level of the turn stays in view when DSH folds a finished turn's steps away.
      const place = { anchorSeq: start.event.seq + 0.01, location: start.location, groupTree: 'turn' }
      return { key, id, kind, data, target: 'chat', visibility: 'visible', ...place }
    },
  }
  scope.effect(() => registry.register(definition))
  fillSlot(scope, { name: 'conversation.chat.node', key: kind }, row.view)
}

/** Adds a row to the transcript, below each message for which `read` gives something. */
export function addMessageCards<Data>(
  ctx: ClientContext,
  kind: string,
  read: (event: LogEvent) => Data | null,
  view: Row<Data>['view'],
): void {
  const match: Row<Data>['match'] = event => (read(event) ? { id: String(event.seq), role: 'start' } : null)
  withRegistry(ctx, (scope, registry) => addRow(scope, registry, { kind, match, start: read, view }))
}

type Call = Omit<ToolCardProps, 'sessionId'>
type Result = Pick<Call['block'], 'content' | 'isError'>
type CallData = Result & {
  /** Absent for a call from code. */
  turn?: number
  step?: number
  callId?: string
  subCallId?: string
  name?: string
  arguments?: unknown
  meta?: unknown
  message?: Result & { role: string; source: { callId: string } }
}

const CALLS = /^tool\/(call|(code|ptc)-dispatch-start)$/
const RESULTS_IN_CODE = /^tool\/(code|ptc)-dispatch$/

function callIdOf({ data }: LogEvent): string {
  const { subCallId, callId, message } = data as CallData
  return String(subCallId ?? callId ?? message?.source.callId)
}

/** Some providers number their calls anew in each response, and DSH fails or merges two rows with one id. */
function rowIdOf(event: LogEvent): string {
  const { turn, step } = event.data as CallData
  return `${turn}:${step}:${callIdOf(event)}`
}

function startCall(event: LogEvent): Call {
  const { name = '', arguments: given } = event.data as CallData
  const argsRaw = typeof given === 'string' ? given : JSON.stringify(given)
  return { callId: callIdOf(event), toolName: name, block: { argsRaw } }
}

function settleCall(call: Call, event: LogEvent): Call {
  const data = event.data as CallData
  const { message, meta } = data
  // Before log format 4, a result is the one block of a user message.
  const result = message?.role === 'user' ? (message.content?.[0] as Result) : (message ?? data)
  return {
    ...call,
    block: { ...call.block, kind: 'tool-result', content: result.content, isError: result.isError, meta },
  }
}

/** Shows each call of these tools as a card: in the call's own place, or as a row of ours where DSH folds calls away. */
export function addToolCards(
  ctx: ClientContext,
  kind: string,
  cards: Record<string, ComponentType<ToolCardProps>>,
): void {
  const row: Row<Call> = {
    kind,
    match(event) {
      const { type, surfaceOp, data } = event
      // A result does not name its tool. One that follows no call of ours makes no row.
      if (type === 'tool/result') return surfaceOp === 'append' ? { id: rowIdOf(event), role: 'update' } : null
      if (!Object.hasOwn(cards, String(data.name))) return null
      if (CALLS.test(type)) return { id: rowIdOf(event), role: 'start' }
      return RESULTS_IN_CODE.test(type) ? { id: rowIdOf(event), role: 'update' } : null
    },
    start: startCall,
    update: settleCall,
    view({ sessionId, node: { data: call } }) {
      const Card = cards[call.toolName]
      return Card ? <Card sessionId={sessionId} {...call} /> : null
    },
  }
  withRegistry(ctx, (scope, registry, folds) => {
    if (folds) addRow(scope, registry, row)
    else for (const [key, card] of Object.entries(cards)) fillSlot(scope, { name: 'tool.call.toolview', key }, card)
  })
}
