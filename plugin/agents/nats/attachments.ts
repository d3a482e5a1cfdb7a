// What features add to a relay's mail and to its outcome. Words cross as they are. Files cross by content, and the host
// that receives them names its own copies.

import { HiveError } from '../../../lib/contract/errors.ts'
import type { RelayFile } from '../../../lib/contract/files.ts'
import type { Snapshot } from '../../core/public.ts'
import { DependencyTable } from '../../features/dependencies/queries.ts'
import { filesOf } from '../../features/files/queries.ts'
import type { Ledger } from '../../ledger/ledger.ts'
import type { RelayRow } from '../../ledger/relays.ts'
import type { Context } from './context.ts'
import type { Attachment } from './messages.ts'

export function noteOf(
  { files }: Context,
  snapshot: Snapshot,
  which: 'mailNote' | 'outcomeNote',
  relay: RelayRow,
): string | null {
  const features = snapshot.features.filter(feature => feature !== files.feature)
  const notes = features.map(feature => feature[which]?.({ ...snapshot, features }, relay))
  return notes.filter(Boolean).join('\n\n') || null
}

/** A request also takes along the files of the replies that it comes after. */
export function fileIdsOf(ledger: Ledger, relayId: string, side: RelayFile['with']): string[] {
  const own = filesOf(ledger, relayId).flatMap(file => (file.with === side ? file.id : []))
  const earlier = side === 'request' ? ledger.table(DependencyTable).earlierIds(relayId) : []
  return [...new Set([...own, ...earlier.flatMap(id => fileIdsOf(ledger, id, 'reply'))])]
}

/** A file that was removed from this host's disk must not keep its task back, so a note that says so goes in its place. */
function attachmentOf(files: Context['files'], id: string): Attachment {
  try {
    const { name, content } = files.read(id)
    return { name, base64: Buffer.from(content).toString('base64') }
  } catch (fault) {
    if (!(fault instanceof HiveError && fault.code === 'NOT_FOUND')) throw fault
    return { name: 'missing-file.txt', base64: Buffer.from(fault.message).toString('base64') }
  }
}

export const attachmentsOf = ({ ledger, files }: Context, relayId: string, side: RelayFile['with']): Attachment[] =>
  fileIdsOf(ledger, relayId, side).map(id => attachmentOf(files, id))

export type Stored = { ids: string[]; refusals: string[] }

export async function storeAttachments({ self, files }: Context, attachments: Attachment[]): Promise<Stored> {
  const stored: Stored = { ids: [], refusals: [] }
  for (const { name, base64 } of attachments) {
    try {
      stored.ids.push((await files.store(name, Buffer.from(base64, 'base64'))).id)
    } catch (fault) {
      if (!(fault instanceof HiveError && fault.code === 'TOO_LARGE')) throw fault
      stored.refusals.push(`Host "${self}" did not take a file: ${fault.message}`)
    }
  }
  return stored
}
