import type { Translation } from './index.ts'
import type { ui as english } from './ui.ts'

export const ui: Translation<typeof english> = {
  you: '你',
  cancel: '取消',
  close: '关闭',
  send: '发送',
  retry: '重试',
  loading: '加载中',
  jump: '跳转到会话',
  toOverview: '返回总览',
  loadFailed: '加载失败',
  unreachable: 'DSH 没有响应。请确认它正在运行，然后重试。',
  newLine: 'Shift+Enter 换行',
  ago: '{time}前',
  justNow: '刚刚',
  tokens: '{count, number} token',
  image: '图片',
  status: { blocked: '等你处理', running: '运行中', waiting: '等待中', idle: '空闲', cold: '休眠' },
  state: {
    held: '已暂扣',
    queued: '排队中',
    working: '处理中',
    waiting: '等待中',
    person: '等你处理',
    replied: '已回复',
    done: '已读',
    failed: '失败',
    cancelled: '已取消',
  },
  chain: { open: '进行中', held: '已暂扣', ended: '已结束', stopped: '已停止' },
  malformed: { text: '链接里有无效的筛选条件，已忽略：{filters}', remove: '移除' },
  picker: {
    search: '搜索会话',
    none: '没有匹配的会话。',
    more: '还有 {count, number} 个，输入关键词可缩小范围。',
  },
}
