import type { ReactNode } from 'react'
import { useLocale, useTranslations } from 'use-intl'
import type { PriceUsed } from '@/lib/contract/money.ts'
import { useBudgets } from '@/lib/queries/money.ts'
import { formatRate } from '@/lib/view/money.ts'

/** Says what a model's cost was worked out from. A price that changes with the time of day has a line for each rate. */
export function PricesUsed({ prices = [] }: { prices?: PriceUsed[] }): ReactNode {
  const t = useTranslations('money')
  const locale = useLocale()
  const currency = useBudgets()?.currency
  if (!currency) return null
  return prices.map(price => (
    <p key={JSON.stringify(price)} className="text-faint text-xs">
      {t('price', {
        source: price.source === 'config' ? t('yourPrice') : t('shippedPrice', { provider: price.provider ?? '' }),
        input: formatRate(price.input, currency, locale),
        cached: formatRate(price.cachedInput, currency, locale),
        output: formatRate(price.output, currency, locale),
      })}
    </p>
  ))
}
