import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { call, type Reply, type ReplySpec } from '../model/index.ts'
import type { Scene } from './scene.ts'

const TITLES = {
  report: 'Tidepool 2.4: test and speed report',
  comparison: 'How should Tidepool 2.4 roll out?',
  approval: 'Approve the Tidepool 2.4 release',
}

type PageName = keyof typeof TITLES
type React = (data: Record<string, unknown>) => Reply

export function show(page: PageName): ReplySpec {
  const html = readFileSync(join(import.meta.dirname, `../pages/${page}.html`), 'utf8')
  return call('render', { html, title: TITLES[page], timeoutSeconds: 3600 })
}

/** `outcome` is what `render` returned, or the same from the mail that brings a late answer. */
export function afterPage(
  outcome: { answered?: boolean; reason?: string; data?: unknown } | undefined,
  react: React,
): Reply {
  if (outcome?.answered) return react(Object(outcome.data))
  if (outcome?.reason === 'timeout') return 'The page stays in your inbox. I will go on when you answer it.'
  return 'The page was closed without an answer, so I have changed nothing.'
}

/** The scene for an answer that comes as mail, after a timeout or a restart. */
export function lateAnswer(cue: string, react: React): Scene | undefined {
  const outcome = /^\[Session Hive\] The person (?:answered|dismissed) the page .*\n(.*)/.exec(cue)?.[1]
  return outcome ? [afterPage(JSON.parse(outcome), react)] : undefined
}
