// What a participant may do without asking a person. Every kind of agent states it on this one scale.

/** A sandbox mode and a preset. The approval policy plays no part: `ask` needs a person, and `never` refuses. */
export type Permissions = { mode: string; preset: string | null }

/** For a participant whose permissions cannot be read. Work to or from it is left to a person. */
export const UNKNOWN_PERMISSIONS: Permissions = { mode: 'unknown', preset: null }

/** Narrowest first. `auto` is full access, with a model reviewing each call. */
const MODES = ['read-only', 'workspace-write', 'auto', 'danger-full-access']

/** This preset's tools run the model's code inside the host's own process, whatever the sandbox says. */
const UNCONFINED_PRESET = 'cordis'

const isUnconfined = ({ mode, preset }: Permissions): boolean =>
  mode === 'danger-full-access' || preset === UNCONFINED_PRESET

/** Whether `target` may do something, unasked, that `sender` may not. An unlisted mode is wider than any other. */
export function isWider(target: Permissions, sender: Permissions): boolean {
  if ([target.mode, sender.mode].includes(UNKNOWN_PERMISSIONS.mode)) return true
  if (isUnconfined(sender)) return false
  if (isUnconfined(target)) return true
  const rank = MODES.indexOf(target.mode)
  return target.mode !== sender.mode && (rank < 0 || rank > MODES.indexOf(sender.mode))
}
