import type { hosts as english } from './hosts.ts'
import type { Translation } from './index.ts'

export const hosts: Translation<typeof english> = {
  title: '主机',
  on: '位于主机 {name}',
  away: '{name} 已离线',
  here: '本机',
  online: '在线',
  lastSeen: '离线，最后在线：<time></time>',
  sessions: '{count} 个会话',
  remove: '移除',
  removeNamed: '移除 {name}',
  confirm: {
    title: '移除这台主机？',
    effect: '请仅在它不会再回来时移除。等待它的任务会失败，它的会话也会从列表中消失。',
    keep: '保留',
  },
  broker: {
    connecting: '正在连接 {address} 的消息服务器…',
    unreachable: '{address} 的消息服务器没有响应。本机的工作照常进行，发往其他主机的任务会等待。',
    unauthorized: '{address} 的消息服务器拒绝了本机。请检查 nats.url 或 nats.credsFile。',
    'no-jetstream': '{address} 的消息服务器未向本机提供 JetStream。请用 -js 启动它，并为本机的账户启用。',
    refused: '{address} 的消息服务器拒绝了本机的请求。它的回复：{cause}',
    'name-taken': '另一台主机已使用这个名字，本机只能独自工作。请修改 nats.host 并重启 DSH。',
  },
  unreadable: '本机无法读取来自 {name} 的消息，已将其保留。运行“session-hive doctor”可查看原因。',
}
