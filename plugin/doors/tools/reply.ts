import { z } from 'zod'
import { VERDICTS } from '../../../lib/contract/vocabulary.ts'
import type { HostTool } from '../../agents/dsh/host.ts'
import type { Hive } from '../../hive.ts'
import { defineOkTool } from './define.ts'
import { Receipt, relayReceipt } from './receipt.ts'
import { Paths, Text } from './schema.ts'

export function replyTool({ relays, files }: Hive): HostTool {
  return defineOkTool({
    name: 'reply',
    description: 'Give the result of the task or question that you were sent, and end your turn.',
    sends: true,
    input: z.strictObject({
      text: Text,
      status: z.enum(['done', 'failed']).default('done').describe('failed if you could not do it; say why in text'),
      verdict: z.enum(VERDICTS).optional().describe('For a review'),
      files: Paths,
    }),
    output: z.object({ ok: z.literal(true), to: z.string(), ...Receipt.shape }),
    async run({ files: paths, verdict, ...answer }, call) {
      const extras = { verdict, files: await files.collect(call.sessionId, paths, { from: call.workingDirectory }) }
      const request = await relays.reply(call, { ...answer, extras })
      call.concludeTurn()
      return { ok: true as const, to: request.from, ...relayReceipt(request) }
    },
    card: ({ relayId, to }) => ({ relayId, targetId: to }),
  })
}
