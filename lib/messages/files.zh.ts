import type { files as english } from './files.ts'
import type { Translation } from './index.ts'

export const files: Translation<typeof english> = {
  attach: '添加文件',
  remove: '移除 {name}',
  tooLarge: '未添加 {name}：单个文件最大 {limit}（maxFileBytes）。',
  tooMany: '一项任务最多带 {limit, number} 个文件，以下文件未添加：{names}',
  failed: '未添加 {name}。{reason}',
  request: '任务附带的文件',
  reply: '回复附带的文件',
}
