import type { SendOptions } from '../api/index.ts'
import type { InboxAnswer, InboxItem } from '../contract/inbox.ts'
import { api, hasCode, isUnreachable } from './client.ts'

const plain = (value: unknown): string =>
  JSON.stringify(value, (_key, part) => (typeof part === 'string' ? part.trim() : part))

/** Whether this is the answer that closed the item. The host trims texts, and keeps only the fields that it used. */
export function isAnswerOf({ answer: recorded }: InboxItem, sent: InboxAnswer): boolean {
  const fields = Object.entries(recorded ?? {})
  return fields.length > 0 && fields.every(([name, value]) => plain(value) === plain(Reflect.get(sent, name)))
}

/**
 * Answers an item as it was `shown`, and gives it closed. Where the response was lost or the item has moved on, the
 * item is read again: if it holds this very answer, that is a success. If not, `onFound` gets it before the rejection.
 */
export async function sendAnswer<Item extends InboxItem>(
  shown: Item,
  answer: InboxAnswer,
  { onFound, ...options }: SendOptions & { onFound(item: Item): void },
): Promise<Item> {
  try {
    return (await api.answerItem(shown.id, { ...answer, version: shown.version }, options)) as Item
  } catch (failure) {
    if (!isUnreachable(failure) && !hasCode(failure, 'ALREADY_ANSWERED', 'ITEM_CHANGED')) throw failure
    const found = (await api.getItem(shown.id).catch(() => Promise.reject(failure))) as Item
    if (isAnswerOf(found, answer)) return found
    onFound(found)
    throw failure
  }
}
