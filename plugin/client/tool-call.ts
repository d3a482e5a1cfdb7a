import type { ToolCardProps } from './dsh.ts'

type ToolCallFacts = {
  /** Only those that are text. Empty while the model still writes them. */
  args: Record<string, string | undefined>
  meta: { relayId?: string; targetId?: string }
  settled: boolean
  /** Why the call was refused or failed. */
  failure: string | null
}

function parseObject(json: string | undefined): Record<string, unknown> {
  try {
    return Object(JSON.parse(json ?? '{}'))
  } catch {
    // Arguments that are unfinished or malformed, or a result in prose.
    return {}
  }
}

const textFields = (value: unknown): Record<string, string> =>
  Object.fromEntries(Object.entries(value ?? {}).filter(([, field]) => typeof field === 'string'))

export function readToolCall(block: ToolCardProps['block']): ToolCallFacts {
  const result = (block.content ?? []).map(part => part.text ?? '').join('')
  const { ok, error } = parseObject(result)
  const refusal = ok === false ? String(error) : null
  return {
    args: textFields(parseObject(block.call?.argsRaw ?? block.argsRaw)),
    meta: textFields(block.meta),
    settled: block.kind === 'tool-result',
    failure: block.isError ? result.replace(/^Error: /, '') : refusal,
  }
}
