/** One model step often costs less than a cent, so a small amount keeps two significant digits. */
export const formatMoney = (amount: number, currency: string, locale = 'en'): string =>
  new Intl.NumberFormat(locale, {
    style: 'currency',
    currency,
    currencyDisplay: 'narrowSymbol',
    ...(amount > 0 && amount < 0.1 && { minimumSignificantDigits: 2, maximumSignificantDigits: 2 }),
  }).format(amount)
