import { z } from 'zod'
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
      files: Paths,
    }),
    output: z.object({ ok: z.literal(true), to: z.string(), ...Receipt.shape }),
    async run({ files: paths, ...answer }, call) {
      const extras = { files: await files.collect(call.sessionId, paths, { from: call.workingDirectory }) }
      const request = await relays.reply(call, { ...answer, extras })
      call.concludeTurn()
      return { ok: true as const, to: request.from, ...relayReceipt(request) }
    },
    card: ({ relayId, to }) => ({ relayId, targetId: to }),
  })
}
