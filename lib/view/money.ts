import { formatMoney, pricedPartOf, type Spent } from '../contract/costs.ts'
import type { Cost } from '../contract/money.ts'
import type { Chain } from '../contract/relays.ts'

export { formatMoney }

export type CostWords = { unpriced: string; unknown: string }

/** A cost that is not whole is never written as a bare amount. */
export function formatCost(usage: Cost, currency: string, locale: string, words: CostWords): string {
  if (usage.cost !== null) return formatMoney(usage.cost, currency, locale)
  if (usage.atLeast) return `${formatMoney(usage.atLeast, currency, locale)}+`
  return usage.unpriced?.length ? words.unpriced : words.unknown
}

/** Reads an amount as people type it: `5`, `$5`, `0,50`, `1,000`, `５元`. Undefined unless it is above 0. */
export function parseAmount(typed: string): number | undefined {
  const bare = typed.normalize('NFKC').replace(/^\s*\p{Sc}?\s*|\s*[\p{Sc}元]?\s*$/gu, '')
  const grouped = /^[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(bare)
  const digits = grouped ? bare.replaceAll(',', '') : bare.replace(/[,。]/, '.')
  const amount = /^(\d{1,12}\.?\d*|\.\d+)$/.test(digits) ? Number(digits) : 0
  return amount > 0 ? amount : undefined
}

/** The `count` dates that end with `last`, oldest first. */
export const daysUpTo = (last: string, count: number): string[] =>
  Array.from({ length: count }, (_, place) =>
    new Date(Date.parse(last) - (count - 1 - place) * 86_400_000).toISOString().slice(0, 10),
  )

/** Gives an item's cost as a share of the highest. Where nothing has a price, tokens stand in. */
export function sharesAmong(items: readonly { usage: Spent }[]): (item: { usage: Spent }) => number {
  const byCost = items.some(({ usage }) => pricedPartOf(usage) > 0)
  const sizeOf = ({ usage }: { usage: Spent }): number => (byCost ? pricedPartOf(usage) : usage.tokens)
  const most = Math.max(0, ...items.map(sizeOf))
  return item => (most > 0 ? sizeOf(item) / most : 0)
}

/** A price for a million tokens, with all its digits. */
export const formatRate = (rate: number, currency: string, locale = 'en'): string =>
  rate.toLocaleString(locale, {
    style: 'currency',
    currency,
    currencyDisplay: 'narrowSymbol',
    maximumFractionDigits: 6,
  })

/** What has been spent of a chain's budget, which its retries and send-backs share. */
export const spentOfBudget = ({ usage, spentByOtherChains = 0 }: Chain): number =>
  pricedPartOf(usage) + spentByOtherChains
