// The keyboard's way from a search field into its results. Mark what holds them with `SEARCH_RESULTS`.

import type { KeyboardEvent } from 'react'

const ROWS = '[data-results] .row-link'

/** The arrow keys move from row to row. */
function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
  const by = { ArrowDown: 1, ArrowUp: -1 }[event.key]
  const rows = [...event.currentTarget.querySelectorAll<HTMLElement>('.row-link')]
  const at = rows.indexOf(event.target as HTMLElement)
  if (!by || at < 0) return
  event.preventDefault()
  rows[at + by]?.focus()
}

export const SEARCH_RESULTS = { 'data-results': true, onKeyDown }

/** Down goes to the first result, and Enter opens it. While the rows are those of an earlier search, it waits. */
export function toFirstResult(event: KeyboardEvent<HTMLInputElement>): void {
  const { key, currentTarget: field } = event
  if (key !== 'Enter' && key !== 'ArrowDown') return
  event.preventDefault()
  const search = field.value
  function go(): void {
    if (document.activeElement !== field || field.value !== search) return
    if (document.querySelector('[data-results][aria-busy=true]')) return void requestAnimationFrame(go)
    const first = document.querySelector<HTMLElement>(ROWS)
    first?.focus()
    if (key === 'Enter') first?.click()
  }
  go()
}
