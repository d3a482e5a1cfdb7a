import { Send } from 'lucide-react'
import { type ReactElement, useMemo } from 'react'
import type { Relay } from '../../../lib/contract/relays.ts'
import { USER } from '../../../lib/contract/vocabulary.ts'
import { api } from '../../../lib/live/client.ts'
import type { DshWords } from '../../../lib/messages/dsh.ts'
import type { ToolCardProps } from '../dsh.ts'
import { useLive, useWords } from '../hooks.ts'
import type { Jump } from '../jump.ts'
import { readToolCall } from '../tool-call.ts'
import { JumpButton, Outcome, Prose, RelayLinks, RelayState, StateLabel } from './parts.tsx'

function kindOf(toolName: string, relay: Relay | undefined, isReply: boolean): keyof DshWords['sent'] {
  if (toolName === 'spawn_session') return 'spawn'
  if (isReply || toolName === 'reply') return 'reply'
  if (!relay) return 'message'
  return relay.kind === 'request' ? 'task' : relay.kind
}

/** A call of one of the sending tools: to whom, what, and how it stands now. */
export function SendCard({ sessionId, callId, toolName, block, jump }: ToolCardProps & { jump: Jump }): ReactElement {
  const words = useWords()
  const { args, meta, settled, failure } = useMemo(() => readToolCall(block), [block])
  const { value: relay, asked } = useLive(
    meta.relayId ?? callId,
    async () =>
      meta.relayId
        ? api.getRelay(meta.relayId)
        : (await api.listRelays({ call: callId, from: sessionId })).items.at(-1),
    event => event.type === 'relay' && (event.relay.id === meta.relayId || event.relay.callId === callId),
  )

  // A reply has no relay of its own: it ends the request that the other session sent.
  const isReply = relay !== undefined && relay.callId !== callId
  const sent = isReply ? undefined : relay
  const targetId = meta.targetId ?? relay?.to
  const named = args.sessionId ?? args.session_id ?? args.title ?? ''
  const target = targetId === USER ? words.you : ((isReply ? relay.fromTitle : relay?.toTitle) ?? named)
  const heading = words.sent[kindOf(toolName, relay, isReply)]
  const text = args.message ?? args.text ?? args.prompt ?? args.task ?? sent?.text ?? args.role
  const refusal = asked && !relay ? failure : null
  const gaveUp = args.status === 'failed' && settled && !refusal
  const progress = settled ? (toolName === 'spawn_session' ? words.created : words.delivered) : words.sending

  return (
    <section className="hive-card" aria-label={`${heading} ${target}`}>
      <header>
        <Send size={14} aria-hidden />
        <span>{heading}</span>
        <strong>{target}</strong>
        {sent && <RelayState relay={sent} />}
        {!sent && asked && (
          <StateLabel
            state={refusal || gaveUp ? 'failed' : settled ? 'done' : 'queued'}
            text={refusal ? words.notSent : gaveUp ? words.gaveUp : progress}
          />
        )}
      </header>
      {text && <Prose text={text} />}
      {refusal && <p className="hive-failure">{words.toldModel(refusal)}</p>}
      {/* Other replies reach the session as a digest, which has a card of its own. */}
      {sent && (sent.error || (sent.reply && toolName === 'session_delegate')) && (
        <div className="hive-outcome">
          <Outcome relay={sent} />
        </div>
      )}
      {targetId && (
        <footer>
          {targetId !== USER && <JumpButton label={words.jumpToTarget} sessionId={targetId} jump={jump} />}
          {relay && <RelayLinks relay={relay} />}
        </footer>
      )}
    </section>
  )
}
