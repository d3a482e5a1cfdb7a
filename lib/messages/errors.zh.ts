import type { errors as english } from './errors.ts'
import type { Translation } from './index.ts'

export const errors: Translation<typeof english> = {
  refused: {
    INVALID_ARGUMENT: '输入有误，请修改后重试。原因：{message}',
    SELF_TARGET: '这项任务就是该会话发出的，请另选一个会话。',
    AMBIGUOUS_TARGET: '有多个会话使用这个标题，请从列表中选择。',
    SUBAGENT: '子代理只接收其上级会话的消息，请发给它的上级会话。',
    UNAUTHORIZED: '登录已过期，请刷新页面重新登录。',
    FORBIDDEN: '此操作不被允许。原因：{message}',
    NOT_FOUND: '它已不存在，链接可能已过期。',
    TARGET_NOT_FOUND: '该会话已不存在，请另选一个。',
    TARGET_UNAVAILABLE: '目标会话已归档或无法唤醒。请在 DSH 中恢复它，或另选一个会话。',
    ALREADY_ANSWERED: '此事项已被回答或关闭，你的回答未被采用。',
    ALREADY_ENDED: '这项任务已经结束。',
    ALREADY_RETRIED: '这项任务已经重新发出，请查看下一次尝试。',
    TOO_LARGE: '一条消息最多 {limit, number} 字节（maxMessageBytes）。请把文字存入文件，再发送文件路径。',
    ALREADY_EXISTS: '这个名称已被使用。请换一个名称。',
    QUEUE_FULL: '目标会话的未读消息已达上限。请稍候、取消一部分，或另选一个会话。',
    INTERNAL: 'Session Hive 出错了，请重试。详情见 DSH 的日志。',
    UNSUPPORTED: '此版本或此配置的 DSH 不支持这项操作。',
    HOST_ERROR: 'DSH 未能完成此操作。原因：{message}',
    HOST_UNREACHABLE: '它所在的主机没有响应，请等该主机恢复在线后再试。',
    HIVE_OFF: 'Session Hive 没有运行，请稍后重试。',
    LEDGER_UNWRITABLE: '账本无法写入，此操作未被接受。请检查磁盘空间和权限，然后重试。',
  },
  ended: {
    CANCELLED: '这项任务已取消。',
    DENIED: '你拒绝了这条转递。',
    EXPIRED: '期限已过，仍没有结果。',
    DEPENDENCY_FAILED: '它所依赖的任务没有完成，因此没有运行。',
    TARGET_UNAVAILABLE: '目标会话已归档、已删除或无法唤醒。',
    TASK_FAILED: '目标会话没能完成这项任务：{message}',
    TARGET_FAILED: '目标会话的这一轮失败了。{cause}',
    TARGET_REPLY_MISSING: '目标会话结束了这一轮，但没有回复。{cause}',
  },
}
