import type { FieldContexts } from './field-contexts.ts'
import type { Edit, Keeper } from './protocol.ts'

type Field = HTMLInputElement

/**
 * Reports what the person edits, and replays the `kept` edits of earlier runs. An edit goes only into a field with
 * the very context that it was made in. The viewer offers a text that finds no such field.
 */
export function keepFields(keeper: Keeper, contexts: FieldContexts, kept: Edit[]): void {
  const pending = new Set(kept)
  const own: Edit[] = []
  /** The edit that each field's value comes from, and the field's context as that edit last went on. */
  const latest = new WeakMap<Field, { edit: Edit; around: string }>()
  /** The field that is about to change, as it is before the page's handlers have run. */
  let upcoming: { field: Field; around?: string; held: Edit['value'] } | undefined
  /** The field that the person has edited without doing anything else since. */
  let editing: Field | undefined
  let replaying = false

  const isTicked = (field: Field): boolean => field.type === 'checkbox' || field.type === 'radio'
  const isTyped = (field: Field): boolean =>
    field.isContentEditable || ['textarea', 'text', 'search', 'email', 'url', 'tel'].includes(field.type)

  function read(field: HTMLElement): Edit['value'] {
    if (field instanceof HTMLSelectElement) return [...field.selectedOptions].map(option => option.value)
    if (field instanceof HTMLInputElement && isTicked(field)) return field.checked
    return 'value' in field ? String(field.value) : field.innerHTML
  }

  /** With the events that a person's input would cause, so that the page's script follows. */
  function write(field: HTMLElement, value: Edit['value']): void {
    if (typeof value === 'boolean') {
      field.click()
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

  /** An edit replaces only the text that it went on from. */
  function contextOf(field: Field, around: string, held: Edit['value']): string {
    const text = isTyped(field) ? String(held) : ''
    return `${around} ${text.length} ${text.slice(0, 20)}${text.slice(-20)}`
  }

  const labelOf = (field: Field): string =>
    (field.ariaLabel || field.labels?.[0]?.textContent || field.placeholder || field.name || '').trim().slice(0, 80)

  const reportEdits = keeper('edits', () => own)
  const reportUnplaced = keeper('unplaced', () => {
    // A page may fill in its fields again by itself, from its own storage.
    const shown = new Set([...contexts().keys()].map(read))
    return [...pending].filter(edit => !shown.has(edit.value)).map(edit => edit.id)
  })

  function noteUpcoming({ type, target }: Event): void {
    const field = target as Field
    if (replaying || (type === 'click' && !isTicked(field))) return
    upcoming = {
      field,
      held: read(field),
      around: field === editing && isTyped(field) ? undefined : contexts().get(field),
    }
  }

  function record({ target }: Event): void {
    if (replaying) return
    const field = target as Field
    const noted = upcoming?.field === field ? upcoming : undefined
    upcoming = undefined
    const last = latest.get(field)
    // The page has not cleared the field or put something else there meanwhile.
    const goesOn = last && (!isTyped(field) || last.edit.value === noted?.held) ? last : undefined
    const around = noted?.around ?? (field === editing ? goesOn?.around : undefined) ?? contexts().get(field)
    if (around === undefined) return
    editing = field
    // Ticks are replayed one by one, as each may untick another. Another tab may own a kept edit, so none is changed.
    if (goesOn?.around === around && !isTicked(field) && own.includes(goesOn.edit)) goesOn.edit.value = read(field)
    else {
      const id = crypto.getRandomValues(new Uint32Array(2)).join('-')
      const context = contextOf(field, around, noted?.held ?? '')
      const edit = { id, context, value: read(field), label: labelOf(field), follows: goesOn?.edit.id }
      own.push(edit)
      latest.set(field, { edit, around })
    }
    reportEdits()
  }

  function replay(): void {
    let fields = contexts()
    for (const edit of pending) {
      const [field, around] =
        [...fields].find(([each, around]) => contextOf(each, around, read(each)) === edit.context) ?? []
      if (!field || around === undefined) continue
      pending.delete(edit)
      latest.set(field, { edit, around })
      replaying = true
      if (JSON.stringify(edit.value) !== JSON.stringify(read(field))) write(field, edit.value)
      replaying = false
      fields = contexts()
    }
    reportUnplaced()
  }

  let due = false
  function replaySoon(): void {
    if (due || pending.size === 0) return
    due = true
    setTimeout(() => {
      due = false
      replay()
    }, 30)
  }

  function noteAct(event: Event): void {
    if (!(event instanceof KeyboardEvent) || event.key === 'Enter' || event.target !== editing) editing = undefined
  }
  for (const type of ['click', 'keydown']) addEventListener(type, noteAct, true)
  for (const type of ['click', 'beforeinput']) addEventListener(type, noteUpcoming, true)
  addEventListener('input', record, true)
  // After the page's own handlers, which may build its form.
  addEventListener('load', () =>
    setTimeout(() => {
      if (pending.size === 0) return
      const changes = {
        subtree: true,
        childList: true,
        characterData: true,
        attributeFilter: ['class', 'aria-selected'],
      }
      new MutationObserver(replaySoon).observe(document.documentElement, changes)
      replay()
    }),
  )
}
