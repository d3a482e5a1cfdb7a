import { z } from 'zod'
import { HiveError } from '../../../lib/contract/errors.ts'
import type { ToolName } from '../../../lib/contract/vocabulary.ts'
import type { HostTool, ToolCall } from '../../agents/dsh/host.ts'
import { hostSchema, parseArguments } from './schema.ts'

type ToolSpec<Input extends z.ZodObject, Output extends z.ZodObject> = {
  name: ToolName
  description: string
  input: Input
  output: Output
  /** DSH may run several of a step's calls at once. They then share one flush of its log and one sync of the ledger. */
  concurrent?: boolean
  /** It sends or replies. Subagents cannot, and the model must read a refusal before its turn ends. */
  sends?: boolean
  run(args: z.output<Input>, call: ToolCall): z.output<Output> | Promise<z.output<Output>>
  /** The text that the model reads. JSON unless given. */
  render?(result: z.output<Output>): string
  /** What the card in DSH shows and jumps to. */
  card?(result: z.output<Output>): { relayId?: string; targetId: string }
}

const NOT_FOR_SUBAGENTS = 'A subagent cannot send to or start sessions. Report to your parent, which can.'

/** The host rejects a result that holds `undefined`. */
const asJson = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value))

/** A tool whose refusals reach the model as tool errors with a code. */
export function defineTool<Input extends z.ZodObject, Output extends z.ZodObject>(
  spec: ToolSpec<Input, Output>,
): HostTool {
  return {
    name: spec.name,
    description: spec.description,
    parameters: hostSchema(spec.input),
    outputSchema: hostSchema(spec.output),
    concurrent: spec.concurrent ?? false,
    async execute(args, call) {
      try {
        if (spec.sends && call.subagent) throw new HiveError('SUBAGENT', NOT_FOR_SUBAGENTS)
        return asJson(await spec.run(parseArguments(spec.input, args), call))
      } catch (error) {
        if (spec.sends && !call.signal.aborted) call.continueTurn()
        throw error
      }
    },
    render: result => spec.render?.(result as z.output<Output>) ?? JSON.stringify(result),
    meta: result => asJson(spec.card?.(result as z.output<Output>) ?? {}),
  }
}

const Refusal = z.object({ ok: z.literal(false), error: z.string(), code: z.string() })

const isRefusal = (result: unknown): boolean => (result as { ok: boolean }).ok === false

/** A tool whose result is `{ ok: true, ... }`, or `{ ok: false, error, code }` where it refuses. */
export function defineOkTool<Input extends z.ZodObject, Output extends z.ZodObject>(
  spec: ToolSpec<Input, Output>,
): HostTool {
  const tool = defineTool(spec)
  return {
    ...tool,
    outputSchema: { oneOf: [tool.outputSchema, hostSchema(Refusal)] },
    async execute(args, call) {
      try {
        return await tool.execute(args, call)
      } catch (error) {
        if (error instanceof HiveError) return { ok: false, error: error.message, code: error.code }
        throw error
      }
    },
    render: result => (isRefusal(result) ? JSON.stringify(result) : tool.render(result)),
    meta: result => (isRefusal(result) ? {} : (tool.meta?.(result) ?? {})),
  }
}
