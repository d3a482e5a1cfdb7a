import type { ClientContext } from './dsh.ts'
import { followSessionLink } from './session-link.ts'

export const inject = ['slots', 'sessions']

export function apply(ctx: ClientContext): void {
  ctx.effect(() => followSessionLink(ctx))
}
