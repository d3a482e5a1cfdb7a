// A budget's hold in words, for the command and the webhook.

import { formatMoney, pricedPartOf } from '../../../lib/contract/costs.ts'
import type { HoldDetail } from '../../../lib/contract/inbox.ts'
import type { UsageItem } from '../../../lib/contract/money.ts'

type Section = { heading: string; text: string | undefined }

export function describeBudgetHold({
  currency,
  used = 0,
  limit,
  amount,
  unpriced,
  unknown,
  spentOn,
}: HoldDetail): Section[] {
  if (!currency) return []
  const money = (sum: number): string => formatMoney(sum, currency)
  function line(item: UsageItem): string {
    const sources = new Set(item.prices?.map(({ source }) => (source === 'config' ? 'your price' : 'shipped price')))
    const cost = item.cost === null && !item.atLeast ? 'not counted' : money(pricedPartOf(item))
    return `- ${item.title}: ${[cost, ...sources].join(', ')}`
  }
  const gaps = [
    unpriced?.length && `There is no price for ${unpriced.join(', ')}. Add it to "prices", and the work goes on.`,
    unknown && 'A provider did not report what it used.',
    unpriced && '"allow" lets that work go on uncounted.',
  ]
  return [
    { heading: 'Spent', text: limit === undefined ? money(used) : `${money(used)} of ${money(limit)}` },
    { heading: 'By task', text: spentOn?.tasks.map(line).join('\n') },
    { heading: 'By model', text: spentOn?.models.map(line).join('\n') },
    { heading: 'Cannot be counted', text: gaps.filter(Boolean).join(' ') },
    {
      heading: 'To go on',
      text: amount ? `"allow" gives it ${money(amount)} more, or the amount that you name.` : undefined,
    },
  ]
}
