// How the core tells errors apart, by code and never by wording, and how it stops work that it cannot judge.

import { HiveError, messageOf } from '../../lib/contract/errors.ts'
import { clip } from '../../lib/contract/text.ts'
import type { NewHold } from '../ledger/inbox.ts'
import type { Purpose } from '../ledger/turns.ts'
import { raiseHold } from './holds.ts'
import type { Transaction } from './transaction.ts'

/** The pause before work that could not store its result is run again. */
export const RETRY_MS = 1000

const CAUSE_CHARS = 1000
const STORAGE_CODES: ReadonlySet<unknown> = new Set(['LEDGER_UNWRITABLE', 'ENOSPC', 'EDQUOT', 'EFBIG'])

/** Whether the disk refused a write. Such work is run again, since what it has to record must not be lost. */
export function isStorageFault(fault: unknown): boolean {
  if (!(fault instanceof Error)) return false
  const causes: unknown[] = fault instanceof AggregateError ? fault.errors : [fault.cause]
  return ('code' in fault && STORAGE_CODES.has(fault.code)) || causes.some(isStorageFault)
}

/** Whether the plugin is unloading. The next start does what was left undone. */
export const isShutdown = (fault: unknown): boolean => fault instanceof HiveError && fault.code === 'HIVE_OFF'

/** For a step whose failure need not stop its job, unless the job can succeed later. */
export const unlessStorage =
  (report: (fault: unknown) => void) =>
  (fault: unknown): void => {
    if (isStorageFault(fault)) throw fault
    report(fault)
  }

type Work = Pick<Purpose, 'chainId'> & { sessionId: string }

export const faultHoldKeyOf = ({ chainId, sessionId }: Work): string => `fault:${chainId ?? sessionId}`

/** The hold that keeps a chain's work waiting after an error in deciding whether it may run. */
export function faultHoldOf(work: Work, fault: unknown): NewHold {
  const cause = clip(messageOf(fault), CAUSE_CHARS)
  const { sessionId, chainId } = work
  const title = 'An error in Session Hive paused this work'
  return { key: faultHoldKeyOf(work), title, sessionId, chainId, excerpt: cause, detail: { reason: 'fault', cause } }
}

export const raiseFaultHold = (tx: Transaction, work: Work, fault: unknown): string =>
  raiseHold(tx, faultHoldOf(work, fault))
