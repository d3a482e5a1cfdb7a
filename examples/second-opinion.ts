// A Cordis plugin on the `hive` service: whatever a session replies to you goes to a reviewer for a second opinion.
//
// Load it with a row in a patch file:
//   - insert:
//       - { id: second-opinion, name: /path/to/second-opinion.ts, config: { reviewer: Reviewer } }

import type { Context } from '@deepseek-ai/cordis'
import type { HiveEvent, HiveService } from 'dsh-session-hive'

export const name = 'second-opinion'
export const inject = ['hive']

export function apply(ctx: Context, { reviewer }: { reviewer: string }): void {
  const hive: HiveService = ctx.hive

  async function review(relayId: string): Promise<void> {
    // Texts in events are clipped, so read the relay whole.
    const { toTitle, text, reply } = await hive.relay(relayId)
    const task = `Check this answer.\n\nTask: ${text}\n\nAnswer: ${reply?.text}`
    // One relay can be told of more than once. The key makes sure that it is reviewed once.
    for (const { id } of await hive.send({ to: [reviewer], text: task }, { idempotencyKey: `${name}:${relayId}` })) {
      const verdict = await hive.outcome(id)
      console.log(`Second opinion on ${toTitle}: ${verdict.reply?.text ?? verdict.error?.message}`)
    }
  }

  function onEvent(event: HiveEvent): void {
    if (event.type !== 'relay') return
    const { id, from, state, toTitle } = event.relay
    // An unhandled rejection would end the host.
    if (from === 'user' && state === 'replied' && toTitle !== reviewer) review(id).catch(console.error)
  }

  ctx.effect(() => hive.subscribe(onEvent))
}
