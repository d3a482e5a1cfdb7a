// What each chat tool expects of a message, and how it says no.

import { createHmac } from 'node:crypto'
import type { WebhookFormat } from '../../../lib/contract/webhook.ts'

export type ChatMessage = { body: object; query?: Record<string, string> }

type Chat = {
  /** Matches the host and path of the tool's own webhooks. */
  address: RegExp
  /** The pause after a message that keeps within the tool's rate limit. */
  gapMs: number
  message(text: string, secret: string | undefined, now: number): ChatMessage
}

const sign = (key: string, text: string): string => createHmac('sha256', key).update(text).digest('base64')

const DISCORD_NO_LINK_PREVIEWS = 4

export const CHATS: Record<Exclude<WebhookFormat, 'json'>, Chat> = {
  slack: {
    // Discord takes Slack's format at an address that ends in /slack.
    address: /^hooks\.slack(-gov)?\.com\/services\/|^(\w+\.)?discord(app)?\.com\/.*\/slack$/,
    gapMs: 1000,
    message: text => ({ body: { text: text.replaceAll('&', '&amp;'), mrkdwn: false, unfurl_links: false } }),
  },
  discord: {
    address: /^(\w+\.)?discord(app)?\.com\//,
    gapMs: 2000,
    message: content => ({
      body: { content, allowed_mentions: { parse: [] }, flags: DISCORD_NO_LINK_PREVIEWS },
      // Without it, Discord reports success for a message that it then drops.
      query: { wait: 'true' },
    }),
  },
  feishu: {
    address: /^open\.(feishu\.cn|larksuite\.com|larkoffice\.com)\//,
    gapMs: 1000,
    message(text, secret, now) {
      const timestamp = String(Math.floor(now / 1000))
      const signature = secret ? { timestamp, sign: sign(`${timestamp}\n${secret}`, '') } : {}
      return { body: { ...signature, msg_type: 'text', content: { text } } }
    },
  },
  dingtalk: {
    address: /^oapi\.dingtalk\.(com|io)\//,
    gapMs: 3200,
    message: (content, secret, now) => ({
      body: { msgtype: 'text', text: { content } },
      query: secret ? { timestamp: String(now), sign: sign(secret, `${now}\n${secret}`) } : undefined,
    }),
  },
  wecom: {
    address: /^qyapi\.weixin\.qq\.com\//,
    gapMs: 3200,
    message: content => ({ body: { msgtype: 'text', text: { content } } }),
  },
}

export function formatOf({ hostname, pathname }: URL): WebhookFormat {
  const match = Object.entries(CHATS).find(([, { address }]) => address.test(hostname + pathname))
  return (match?.[0] ?? 'json') as WebhookFormat
}

/** Discord takes 2,000 characters and WeCom 2,048 bytes. This leaves room for the heading and the count. */
const LINES_BYTES = 1800

/** The heading is always there, so that a bot which demands a keyword can be given it. */
export function chatText(lines: string[]): string {
  let bytes = 0
  const shown = lines.filter((line, index) => {
    bytes += Buffer.byteLength(line) + 1
    return index === 0 || bytes <= LINES_BYTES
  })
  const rest = lines.length - shown.length
  return ['Session Hive', ...shown, ...(rest > 0 ? [`and ${rest} more in the inbox`] : [])].join('\n')
}

/** "Busy" and "too often" in the words of Feishu, DingTalk and WeCom. */
const PASSING_CODES = new Set([-1, 11232, 130101, 410100, 45009])

/** The refusal inside a successful response, if there is one. Some receivers repeat their HTTP status as `code`. */
export function refusalIn(body: string): { reason: string; retry: boolean } | undefined {
  let answer: Record<string, unknown>
  try {
    answer = Object(JSON.parse(body))
  } catch {
    // Plain text, such as Slack's "ok".
    return undefined
  }
  const code = answer.errcode ?? answer.code
  const words = answer.errmsg ?? answer.msg ?? answer.error ?? answer.message
  if (typeof code === 'number' && code !== 0 && (code < 200 || code > 299)) {
    return { reason: `refused with code ${code}${words ? `: ${words}` : ''}`, retry: PASSING_CODES.has(code) }
  }
  return answer.ok === false ? { reason: `refused${words ? `: ${words}` : ''}`, retry: false } : undefined
}
