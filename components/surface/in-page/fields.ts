import type { Keeper } from './protocol.ts'

type Value = string | boolean | string[]

/** Sends the form fields after each thing that the person does, and fills them in again on the next run. */
export function keepFields(keeper: Keeper, kept: string | null): void {
  /** Kept values whose field has not appeared yet. */
  const pending = new Map<string, Value>(JSON.parse(kept ?? '[]'))
  const unkept = ['password', 'file', 'hidden', 'button', 'submit', 'reset', 'image']
  const isTicked = (field: HTMLInputElement): boolean => field.type === 'checkbox' || field.type === 'radio'

  function fields(): [string, HTMLInputElement][] {
    const seen = new Map<string, number>()
    const all = document.querySelectorAll<HTMLInputElement>('input, textarea, select, [contenteditable]:read-write')
    return [...all]
      .filter(field => !unkept.includes(field.type) && !field.readOnly)
      .map(field => {
        const name = [field.localName, field.id || field.name, isTicked(field) ? field.value : ''].join(' ')
        seen.set(name, (seen.get(name) ?? 0) + 1)
        return [`${name} ${seen.get(name)}`, field]
      })
  }

  function read(field: HTMLElement): Value {
    if (field instanceof HTMLSelectElement) return [...field.selectedOptions].map(option => option.value)
    if (field instanceof HTMLInputElement && isTicked(field)) return field.checked
    return 'value' in field ? String(field.value) : field.innerHTML
  }

  /** With the events that a person's input would cause, so that the page's script follows. */
  function write(field: HTMLElement, value: Value): void {
    if (typeof value === 'boolean') {
      // A radio button is unticked by ticking another.
      if (value || field.matches('[type=checkbox]')) field.click()
      return
    }
    if (field instanceof HTMLSelectElement) {
      for (const option of field.options) option.selected = value.includes(option.value)
    } else {
      // Past the setter that React puts on a field, or React would see no change.
      Reflect.set(Object.getPrototypeOf(field), 'value' in field ? 'value' : 'innerHTML', value, field)
    }
    for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }))
  }

  function restore(): void {
    for (const [key, field] of pending.size > 0 ? fields() : []) {
      const value = pending.get(key)
      // A field that an earlier one's handler has replaced waits for its successor.
      if (value === undefined || !field.isConnected) continue
      pending.delete(key)
      if (JSON.stringify(value) !== JSON.stringify(read(field))) write(field, value)
    }
  }

  const changed = keeper('fields', () => [...pending, ...fields().map(([key, field]) => [key, read(field)])])
  for (const type of ['input', 'change', 'click', 'keyup', 'pointerup']) addEventListener(type, changed, true)
  // After the page's own handlers, which may build its form.
  addEventListener('load', () =>
    setTimeout(() => {
      new MutationObserver(restore).observe(document.documentElement, { subtree: true, childList: true })
      restore()
    }),
  )
}
