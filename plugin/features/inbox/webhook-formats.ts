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

/** Discord has no plain-text mode, not even for Slack's format. A colon before a word would make a link or an emoji. */
export const escapeFor = (format: WebhookFormat, { hostname }: URL): ((line: string) => string) =>
  format === 'discord' || CHATS.discord.address.test(`${hostname}/`)
    ? line => line.replace(/[\\*_~`|]|:(?=\S)/g, '\\$&')
    : line => line

/** "The system is busy", at DingTalk and WeCom. */
const BUSY_CODE = -1
const TOO_OFTEN_CODES = {
  feishu: [9499, 11232, 230020, 99991400],
  dingtalk: [130101, 410100, 660026],
  wecom: [45009, 45033],
}

/** Feishu gives 9499 for a malformed request too. */
const isTooOften = (code: number, words: unknown): boolean =>
  Object.values(TOO_OFTEN_CODES).flat().includes(code) && !/bad request/i.test(String(words))

export type Refusal = { reason: string; retry: boolean; rateLimited?: boolean }

/** The refusal in a response's body, if there is one. Some receivers repeat their HTTP status as `code`. */
export function refusalIn(body: string): Refusal | undefined {
  let answer: Record<string, unknown>
  try {
    answer = Object(JSON.parse(body))
  } catch {
    // Plain text, such as Slack's "ok".
    return undefined
  }
  // DingTalk's documentation gives the code as a string.
  const code = Number(answer.errcode ?? answer.code)
  const words = answer.errmsg ?? answer.msg ?? answer.error ?? answer.message
  if (code && (code < 200 || code > 299)) {
    const rateLimited = isTooOften(code, words)
    return {
      reason: `refused with code ${code}${words ? `: ${words}` : ''}`,
      retry: rateLimited || code === BUSY_CODE,
      rateLimited,
    }
  }
  return answer.ok === false ? { reason: `refused${words ? `: ${words}` : ''}`, retry: false } : undefined
}
