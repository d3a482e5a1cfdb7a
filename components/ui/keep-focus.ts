/**
 * An action often removes the button that began it, or its whole row, and the browser then drops the focus to the top
 * of the page. This moves it to the nearest thing that is left, unless the person has gone on by then.
 */
export function keepFocusNear(button: Element | null): void {
  if (!button || button === document.body) return
  const ancestors: HTMLElement[] = []
  for (let above = button.parentElement; above; above = above.parentElement) ancestors.push(above)
  const watcher = new MutationObserver(() => {
    const { activeElement: focused, body } = document
    if (focused === button || document.querySelector('[role=dialog]')) return
    if (focused === body && button.isConnected) return
    watcher.disconnect()
    // A list that has become empty is hidden.
    const nearest = focused === body && ancestors.find(above => above.offsetHeight > 0)
    if (!nearest) return
    nearest.tabIndex = -1
    nearest.focus({ preventScroll: true })
  })
  watcher.observe(document.body, { childList: true, subtree: true })
}
