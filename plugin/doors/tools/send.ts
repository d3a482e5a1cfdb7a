// The three sending tools. Each keeps the arguments and result of the plugin it replaces; all call one operation.

import { z } from 'zod'
import { HiveError } from '../../../lib/contract/errors.ts'
import { TaskVerifiers } from '../../../lib/contract/verification.ts'
import { GATHER_MODES, LIMITS, RELAY_MODES } from '../../../lib/contract/vocabulary.ts'
import type { HostTool } from '../../agents/dsh/host.ts'
import type { Relays, Sent } from '../../core/types.ts'
import { quoted, quotesWorker } from '../../core/wording.ts'
import type { Hive } from '../../hive.ts'
import { defineOkTool, defineTool } from './define.ts'
import { renderQuoting, textPage } from './paging.ts'
import { HELD_NOTE, Receipt, recipientOf, sentReceipt } from './receipt.ts'
import { Name, Paths, Text } from './schema.ts'

const Target = Name.describe('Session id, unique title or pool:<name>')

export function sendToSessionTool(
  { relays, files, dependencies }: Hive,
  { headless }: { headless: boolean },
): HostTool {
  return defineOkTool({
    name: 'send_to_session',
    description:
      'Give another session a task, waking it if cold. It sees only your message, so include all it needs. ' +
      'Ends your turn: put all sends in one step. Their replies or failures then wake you together; never poll. ' +
      'Sent to a session that asked you a question, it is your answer. With expectReply false it is a notice, or your reply to the sender of your task.',
    sends: true,
    input: z.strictObject({
      sessionId: Target,
      message: Text,
      expectReply: z.boolean().optional().meta({ default: true }),
      gather: z
        .enum(GATHER_MODES)
        .optional()
        .describe('When replies wake you. auto (default): together, or in parts if some are slow; all; each'),
      files: Paths,
      after: z
        .preprocess(given => (typeof given === 'string' ? [given] : given), z.array(Name).max(LIMITS.after))
        .optional()
        .describe(
          'Your relay ids, or targets for your last request to each. It starts when those have replied, and gets their replies',
        ),
      check: TaskVerifiers.shape.check.describe('Shell command that must pass in its folder before its reply counts'),
      reviewer: Name.optional().describe('Target that must approve its work'),
      attempts: TaskVerifiers.shape.attempts.unwrap().meta({ description: undefined, default: 3 }).optional(),
    }),
    output: z.object({
      ok: z.literal(true),
      deliveredTo: z.string(),
      targetName: z.string(),
      expectReply: z.boolean(),
      senderId: z.string(),
      ...Receipt.shape,
    }),
    concurrent: true,
    async run({ sessionId, message, expectReply: given, gather, files: paths, after, ...verifiers }, call) {
      const sent = await relays.send(call, async () => ({
        to: sessionId,
        text: message,
        via: 'send_to_session',
        mode: 'followup',
        expectReply: given,
        gather,
        extras: {
          ...verifiers,
          files: await files.collect(call.sessionId, paths, { from: call.workingDirectory }),
          after: after && (await dependencies.relayIdsOf(call.sessionId, after)),
        },
      }))
      const expectReply = given ?? !sent.replied
      // Nothing would wake a session that gave a notice and stopped with its own task unanswered.
      const stillAtWork = !expectReply && sent.owesReply
      if (!headless && !stillAtWork) call.concludeTurn()
      return {
        ok: true as const,
        deliveredTo: recipientOf(sent),
        targetName: sent.replied ? sent.relay.fromTitle : sent.relay.toTitle,
        expectReply,
        senderId: call.sessionId,
        ...sentReceipt(sent),
      }
    },
    card: ({ relayId, deliveredTo }) => ({ relayId, targetId: deliveredTo }),
  })
}

export function sessionSendTool(relays: Relays): HostTool {
  return defineOkTool({
    name: 'session_send',
    description: 'Send another session a one-way notice. Your turn goes on. Never counts as your reply to a task.',
    sends: true,
    input: z.strictObject({
      session_id: Target,
      message: Text,
      mode: z.enum(RELAY_MODES).default('followup').describe('followup: its next turn; steer: joins its running turn'),
    }),
    output: z.object({
      ok: z.literal(true),
      from: z.string(),
      to: z.string(),
      mode: z.enum(RELAY_MODES),
      requestId: z.string(),
      result: z.string(),
      ...Receipt.omit({ note: true }).shape,
    }),
    concurrent: true,
    async run({ session_id, message, mode }, call) {
      const sent = await relays.send(call, {
        to: session_id,
        text: message,
        via: 'session_send',
        mode,
        expectReply: false,
      })
      const { note = 'Accepted for delivery.', ...receipt } = sentReceipt(sent)
      const route = { from: call.sessionId, to: sent.relay.to, mode }
      return { ok: true as const, ...route, requestId: receipt.relayId, result: note, ...receipt }
    },
    card: ({ relayId, to }) => ({ relayId, targetId: to }),
  })
}

const STILL_OPEN = 'The request goes on, and its outcome will reach you as a message. Do not send it again.'

/** What a blocking wait came to. Throws where it timed out, or the request ended without a reply. */
function outcomeOfWait({ relay, waited }: Sent): { completed: boolean; reply?: string; note?: string } {
  if (relay.reply && waited === 'ended') return { completed: true, reply: relay.reply.text }
  if (relay.error && waited === 'ended') {
    const { code, message } = relay.error
    throw new HiveError(
      code,
      `Relay ${relay.id} to ${relay.to} ended: ${quotesWorker(code) ? `\n${quoted(message)}` : message}`,
    )
  }
  if (waited === 'timeout') {
    const status = relay.state === 'held' ? HELD_NOTE : STILL_OPEN
    throw new HiveError('WAIT_TIMEOUT', `The wait for relay ${relay.id} to ${relay.to} timed out. ${status}`)
  }
  if (waited === 'unloaded')
    return { completed: false, note: `The wait ends here, as Session Hive is reloading. ${STILL_OPEN}` }
  const note = `The wait and your turn end here, as a session that you wait for needs your answer. ${STILL_OPEN}`
  return { completed: false, note }
}

/** With `paged` off there is no `list_relays` to read on with, and the host's own overflow file keeps a long reply. */
export function sessionDelegateTool(
  { relays, files }: Hive,
  { paged, headless }: { paged: boolean; headless: boolean },
): HostTool {
  return defineTool({
    name: 'session_delegate',
    description:
      'Ask another session and block until it replies, for a quick answer that you need in this turn. ' +
      'After a timeout the reply still arrives as a message. ' +
      'With wait false it is one-way or, sent to the sender of your task, your reply.',
    sends: true,
    input: z.strictObject({ session_id: Target, prompt: Text, wait: z.boolean().default(true) }),
    output: z.object({
      callerSessionId: z.string(),
      targetSessionId: z.string(),
      messageId: z.string(),
      completed: z.boolean(),
      reply: z.string().optional(),
      files: z.array(z.string()).optional(),
      ...Receipt.shape,
    }),
    concurrent: true,
    async run({ session_id, prompt, wait }, call) {
      const sent = await relays.send(call, {
        to: session_id,
        text: prompt,
        via: 'session_delegate',
        mode: 'steer',
        expectReply: wait,
        wait,
      })
      // The request that preempted this wait needs a turn of its own.
      if (sent.waited === 'preempted' && !headless) call.concludeTurn()
      const attached = sent.waited ? files.pathsOf(sent.relay.id, 'reply') : []
      return {
        ...(attached.length > 0 && { files: attached }),
        callerSessionId: call.sessionId,
        targetSessionId: recipientOf(sent),
        messageId: sent.relay.id,
        ...sentReceipt(sent),
        ...(sent.waited ? outcomeOfWait(sent) : { completed: false }),
      }
    },
    render: ({ reply, ...receipt }) =>
      reply === undefined
        ? JSON.stringify(receipt)
        : renderQuoting(receipt, paged ? textPage(reply, 0) : { text: reply }),
    card: ({ relayId, targetSessionId }) => ({ relayId, targetId: targetSessionId }),
  })
}
