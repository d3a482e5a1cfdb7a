import type { Translation } from './index.ts'
import type { money as english } from './money.ts'

export const money: Translation<typeof english> = {
  cost: '费用',
  unpriced: '未定价',
  unknown: '未知',
  of: '/ {budget}',
  noBudget: '无预算',
  budget: '预算',
  budgetIn: '预算（{currency}）',
  noLimit: '不限',
  budgetHint: '此任务及其发起的全部工作用完预算或额度后，会先询问你再继续。外部智能体的工作不计入。',
  budgetUsed: '预算用量',
  amountIn: '追加金额（{currency}）',
  badAmount: '金额请填大于 0 的数字，例如 5 或 0.50，也可以留空。',
  byTask: '各任务花费',
  byModel: '各模型花费',
  price: '{source}：每百万 token 输入 {input}，缓存 {cached}，输出 {output}',
  yourPrice: '你设置的价格',
  shippedPrice: '内置的 {provider} 价格',
  spentByOthers: '其他几次尝试已花费其中的 {cost}',
  allRuns: '所有运行合计：{cost}',
  noPriceFor: '{models} 没有价格。请在插件配置的“prices”中添加。',
  unreported: '部分工作（如外部智能体的工作）不报告用量，因此其费用未知。',
  outage: '<b>{provider} 已有 <time></time> 无响应。</b>{count, number} 个任务在等待，恢复后会自动继续。',
  refused: '<b>{provider} 拒绝了密钥，或配额已用完。</b>{count, number} 个任务在等待，请更正密钥或充值。',
  decide: '去处理',
}
