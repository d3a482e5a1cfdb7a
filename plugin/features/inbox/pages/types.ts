import type { PageContent } from '../../../../lib/contract/inbox.ts'
import type { ToolCall } from '../../../agents/dsh/host.ts'

export type PageRequest = {
  html?: string
  path?: string
  title?: string
  timeoutSeconds?: number
  pageId?: string
  wait?: boolean
}

/** `warning` names what cannot work in the page. */
export type PageResult = { warning?: string } & (
  | { answered: true; summary: string; data: unknown; pageId: string }
  | { answered: false; reason: 'timeout' | 'displayed' | 'unavailable' | 'dismissed' | 'superseded'; pageId?: string }
)

/** The pages that `render` shows. Each version is one inbox item. */
export type Pages = {
  render(call: ToolCall, request: PageRequest): Promise<PageResult>
  content(itemId: string): PageContent
  dispose(): void
}
