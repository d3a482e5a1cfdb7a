import type { agents as english } from './agents.ts'
import type { Translation } from './index.ts'

export const agents: Translation<typeof english> = {
  title: '外部智能体',
  badge: '智能体',
  add: '添加智能体',
  empty: '还没有外部智能体',
  about: 'Claude Code、Codex、opencode 等 MCP 客户端可以从 Hive 领取任务，也可以向 Hive 派发任务。',
  limits:
    'Hive 无法唤醒外部智能体、停止它的模型或统计它的 token。它在下一次调用时才会得知任务已取消。它的费用显示为未知，不受任何预算约束。',
  listening: '等待任务',
  working: '正在处理',
  offline: '离线',
  heard: '最近联系：<ago></ago>',
  neverHeard: '从未连接',
  queued: '{count} 条消息待领取',
  form: {
    name: '名称',
    nameHint: '会话用这个名称称呼它',
    folder: '文件夹',
    folderHint: '它工作所在文件夹的完整路径',
    blankName: '请填写智能体的名称。',
    blankFolder: '请填写智能体工作的文件夹。',
    nameTaken: '已有同名的智能体。请换一个名称，或先吊销那个智能体再获取新令牌。',
  },
  setup: {
    title: '连接 {name}',
    once: '令牌只显示这一次。持有它的人都能以这个智能体的身份行事，请勿提交到 git。',
    client: '客户端',
    other: '其他',
    where: {
      claude: '在智能体的文件夹中运行：',
      codex: '添加到智能体文件夹中的 .codex/config.toml，并让 Codex 信任该文件夹：',
      opencode: '添加到智能体文件夹中的 opencode.json。在 opencode 2 中，“hive”要放在“mcp.servers”下：',
      other: '通过 Streamable HTTP 连接，使用以下地址和请求头：',
    },
    next: '然后启动客户端，对它说：',
    prompt: '持续从 hive 领取任务，直到我让你停下。',
    done: '完成',
  },
  revoke: {
    button: '吊销',
    of: '吊销 {name}',
    title: '吊销这个智能体？',
    effect: '它的令牌将失效。它尚未答复的任务会失败，它派发的任务会被取消。',
    keep: '保留',
  },
}
