import type { Context } from 'hono'
import type { ErrorBody } from '../../../lib/contract/common.ts'
import { ERROR_STATUS, HiveError, messageOf } from '../../../lib/contract/errors.ts'
import type { Health } from '../../../lib/contract/health.ts'
import type { Report } from './types.ts'

export const forbidden = (message: string): HiveError => new HiveError('FORBIDDEN', message)

export const hiveOff = ({ ledger }: Health): HiveError =>
  new HiveError('HIVE_OFF', ledger.reason ?? "The hive is off. DSH's log says why.")

/** The response for whatever was thrown. Anything but a `HiveError` is a fault of ours, and is reported. */
export function refusalOf(c: Context, error: unknown, report: Report): Response {
  if (!(error instanceof HiveError)) {
    report(error)
    const message = `Session Hive failed (${messageOf(error)}). Try again; DSH's log has the details for a bug report.`
    return refusalOf(c, new HiveError('INTERNAL', message), report)
  }
  const { code, message, faults, details } = error
  const body: ErrorBody = { error: { code, message, faults, details } }
  return c.json(body, ERROR_STATUS[error.code], error.code === 'UNAUTHORIZED' ? { 'www-authenticate': 'Bearer' } : {})
}
