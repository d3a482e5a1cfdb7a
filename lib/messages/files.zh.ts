import type { files as english } from './files.ts'
import type { Translation } from './index.ts'

export const files: Translation<typeof english> = {
  attach: '添加文件',
  remove: '移除 {name}',
  request: '任务附带的文件',
  reply: '回复附带的文件',
}
