import type { Expiry } from '../../ledger/retention.ts'
import { StartedTable } from './tables.ts'

/** Retention removes the transcripts of archived agents. */
export const expireTranscripts: Expiry = (ledger, before) => ledger.table(StartedTable).dropLogsArchivedBefore(before)
