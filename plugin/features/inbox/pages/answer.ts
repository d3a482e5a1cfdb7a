import { HiveError } from '../../../../lib/contract/errors.ts'
import type { PageAnswer } from '../../../../lib/contract/inbox.ts'
import { firstChars } from '../../../../lib/contract/text.ts'
import { LIMITS } from '../../../../lib/contract/vocabulary.ts'
import type { ItemRow } from '../../../ledger/inbox.ts'

const invalid = (message: string): HiveError => new HiveError('INVALID_ARGUMENT', message)

function dataAsJson(data: unknown): string {
  try {
    const json = JSON.stringify(data ?? null)
    if (json !== undefined) return json
  } catch {
    // A cycle, a BigInt or endless nesting: refused below like any other value that JSON cannot hold.
  }
  throw invalid('`data` is not JSON. Send only objects, arrays, text, numbers, booleans and null.')
}

export function checkAnswer(answer: unknown): PageAnswer {
  const { data, summary: given } = Object(answer) as { data?: unknown; summary?: unknown }
  const summary = typeof given === 'string' ? given.trim() : ''
  if (!summary) throw invalid('A page is answered with `{ data, summary }`, where `summary` is a line of text.')
  if (firstChars(summary, LIMITS.pageSummaryChars) !== summary) {
    const message = `\`summary\` is over the limit of ${LIMITS.pageSummaryChars} characters. Put the detail in \`data\`.`
    throw new HiveError('TOO_LARGE', message)
  }
  const json = dataAsJson(data)
  const bytes = Buffer.byteLength(json)
  if (bytes > LIMITS.pageDataBytes) {
    const message = `\`data\` is ${bytes} bytes of JSON, over the limit of ${LIMITS.pageDataBytes} (16 KB). Send less.`
    throw new HiveError('TOO_LARGE', message)
  }
  return { data: JSON.parse(json), summary }
}

/** What a session reads when the tool call is no longer there to take the outcome. JSON keeps the page's words as data. */
export function outcomeMail({ title, detail }: ItemRow<'page'>, answer: PageAnswer | null): string {
  const page = `the page ${JSON.stringify(title)} that you showed with render`
  const { pageId } = detail
  return answer
    ? `[Session Hive] The person answered ${page}. Go on from this result:\n${JSON.stringify({ answered: true, summary: answer.summary, data: answer.data, pageId })}`
    : `[Session Hive] The person dismissed ${page}, so no answer will come:\n${JSON.stringify({ answered: false, reason: 'dismissed', pageId })}`
}
