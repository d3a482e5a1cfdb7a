// The cards inside DSH have no message provider, so their words are plain values.

import { errors } from './errors.ts'
import { errors as errorsZh } from './errors.zh.ts'
import { ui } from './ui.ts'
import { ui as uiZh } from './ui.zh.ts'

const en = {
  you: 'you',
  state: ui.state as Record<keyof typeof ui.state, string>,
  ended: errors.ended as Record<string, string>,
  sent: {
    task: 'Task for',
    question: 'Question for',
    notice: 'Notice to',
    reply: 'Reply to',
    message: 'Message to',
    spawn: 'New session',
  },
  received: { task: 'Task from', question: 'Question from', notice: 'Notice from' },
  digest: (count: number): string => (count === 1 ? 'Outcome of 1 task' : `Outcomes of ${count} tasks`),
  sending: 'Sending',
  delivered: 'Sent',
  created: 'Created',
  notSent: 'Not sent',
  toldModel: (text: string): string => `The model was told: ${text}`,
  gaveUp: 'Could not do it',
  jumpToTarget: 'Jump to target session',
  jumpToSender: 'Jump to sender',
  details: 'Details',
  decide: 'Decide in the inbox',
  retried: 'See the retry',
  showMore: 'Show more',
  showLess: 'Show less',
  showFurther: (count: number): string => `Show more (${count} left)`,
  loading: 'Loading',
  unavailable: 'Session Hive no longer has this, or cannot be reached.',
  noSession: 'DSH has no such session. It may have been deleted.',
  page: 'Page',
  notShown: 'Not shown',
  openInInbox: 'Open in the inbox',
  pagesWaiting: (count: number): string => (count === 1 ? 'A page waits for you' : `${count} pages wait for you`),
  showPage: 'Show',
  dashboard: 'Session Hive',
  inbox: 'Hive inbox',
  inboxWaiting: (count: number): string => `Hive inbox, ${count} waiting`,
}

export type DshWords = typeof en

const zh: DshWords = {
  you: uiZh.you,
  state: uiZh.state,
  ended: errorsZh.ended,
  sent: {
    task: '任务发给',
    question: '提问发给',
    notice: '通知发给',
    reply: '回复给',
    message: '消息发给',
    spawn: '新会话',
  },
  received: { task: '任务来自', question: '提问来自', notice: '通知来自' },
  digest: count => `${count} 个任务的结果`,
  sending: '发送中',
  delivered: '已发送',
  created: '已创建',
  notSent: '未发送',
  toldModel: text => `模型收到的说明：${text}`,
  gaveUp: '未能完成',
  jumpToTarget: '跳转到目标会话',
  jumpToSender: '跳转到发送方',
  details: '详情',
  decide: '去收件箱处理',
  retried: '查看重试',
  showMore: '展开',
  showLess: '收起',
  showFurther: count => `显示更多（还有 ${count} 个）`,
  loading: '加载中',
  unavailable: 'Session Hive 已不再保存此内容，或暂时无法连接。',
  noSession: 'DSH 中没有这个会话，它可能已被删除。',
  page: '页面',
  notShown: '未显示',
  openInInbox: '在收件箱中打开',
  pagesWaiting: count => `${count} 个页面等你回答`,
  showPage: '查看',
  dashboard: 'Session Hive',
  inbox: 'Hive 收件箱',
  inboxWaiting: count => `Hive 收件箱，${count} 项待处理`,
}

export const DSH_WORDS = { en, zh }
