import type { FromPage } from './in-page/protocol.ts'

const FIELDS: Record<FromPage['type'], Record<string, 'number' | 'string' | 'boolean'>> = {
  hello: {},
  size: { content: 'number', viewport: 'number', width: 'number', overlay: 'boolean' },
  submit: { id: 'number' },
  unsendable: { id: 'number', error: 'string' },
  threw: { error: 'string' },
  link: { address: 'string' },
  escape: {},
  edits: { json: 'string' },
  unplaced: { json: 'string' },
  storage: { json: 'string' },
  alert: { text: 'string' },
  confirm: { text: 'string' },
  prompt: { text: 'string', initial: 'string' },
}

/** A page can say anything. Null for whatever is not one of the bridge's messages. */
export function readPageMessage(text: string): FromPage | null {
  try {
    const message = JSON.parse(text)
    if (!Object.hasOwn(FIELDS, message.type)) return null
    const fields = Object.entries(FIELDS[message.type as FromPage['type']])
    return fields.every(([name, type]) => typeof message[name] === type) ? message : null
  } catch {
    // Not JSON, or `null`.
    return null
  }
}

export const MAX_MESSAGES_A_SECOND = 200

/** Call it for each message. True once they come faster than any page needs. */
export function createFloodGauge(): (now: number) => boolean {
  let since = Number.NEGATIVE_INFINITY
  let count = 0
  return now => {
    if (now - since >= 1000) [since, count] = [now, 0]
    return ++count > MAX_MESSAGES_A_SECOND
  }
}
