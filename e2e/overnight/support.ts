/** A million tokens of each kind cost 2, 0.5 and 8. The other model has no price. */
export const PRICES = { 'deepseek-v4-flash': { input: 2, cachedInput: 0.5, output: 8 } }

/** At those prices, 0.25. */
export const A_QUARTER = { input: 60_000, cached: 100_000, output: 10_000 }
