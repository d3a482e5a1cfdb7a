import { expect, test } from 'vitest'
import { FIRST_FIT, type Fit, nextFit, ROOMY, TALLEST } from './height.ts'

/** Lets a frame and its page answer each other until the frame stops moving. */
function settle(contentAt: (viewport: number) => number, from: Fit = FIRST_FIT): Fit {
  let fit = from
  for (let round = 0; round < 10; round++) {
    const viewport = fit.height
    fit = nextFit(fit, { content: contentAt(viewport), viewport, width: 700 })
    if (fit.height === viewport) return fit
  }
  throw new Error('The height never settled')
}

test.each([
  ['a short page', () => 90, 90],
  ['a long page', () => 3000, 3000],
  ['an endless page', () => 1e9, TALLEST],
  ['100vh', (viewport: number) => viewport, ROOMY],
  ['100vh and a margin', (viewport: number) => viewport + 32, ROOMY],
  ['200vh', (viewport: number) => viewport * 2, ROOMY],
  ['80vh', (viewport: number) => viewport * 0.8, ROOMY],
  ['long content with a minimum of 100vh', (viewport: number) => Math.max(viewport, 900), 900],
  ['only fixed boxes', () => 32, ROOMY],
])('%s settles', (_, contentAt, height) => {
  expect(settle(contentAt).height).toBe(height)
})

test('a page that grows and shrinks is followed each time', () => {
  let fit = FIRST_FIT
  for (const content of [200, 300, 400, 500, 600, 700, 150]) {
    fit = settle(() => content, fit)
    expect(fit.height).toBe(content)
  }
})
