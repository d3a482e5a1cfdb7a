import type { HiveClient } from '../lib/api/index.ts'
import { note } from './terminal/output.ts'

/** Call wherever a command sets a limit: nobody should count on one that this host cannot enforce. */
export async function warnOfLooseLimits(api: HiveClient): Promise<void> {
  const reason = (await api.health()).host.features.brake?.reason
  if (reason) note(reason)
}
