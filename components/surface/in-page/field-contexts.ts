/** Every field whose input is kept, in the order of the page, with a hash that tells it from any other. */
export type FieldContexts = () => Map<HTMLInputElement, string>

/**
 * An id or a position does not identify a field: a page of steps reuses its ids, and rows come and go. So a field is
 * also known by all that the page says before it, and one of several alike by their number and by the rest of its row.
 */
export function fieldContexts(): Map<HTMLInputElement, string> {
  const unkept = ['password', 'file', 'hidden', 'button', 'submit', 'reset', 'image']
  function hash(text: string, seed = 0x811c9dc5): number {
    let sum = seed
    for (let index = 0; index < text.length; index++) sum = Math.imul(sum ^ text.charCodeAt(index), 0x01000193)
    return sum
  }

  const found: { field: HTMLInputElement; name: string; before: number; after: string }[] = []
  let before = hash('')
  function say(text: string): void {
    before = hash(text, before)
    const last = found.at(-1)
    if (last) last.after += text
  }

  function visit(node: Node): void {
    if (node instanceof Text) say(node.data.trim())
    if (!(node instanceof Element)) return
    if (node.matches('input, textarea, select, [contenteditable]:read-write')) {
      const field = node as HTMLInputElement
      if (unkept.includes(field.type) || field.readOnly) return
      const choice = field.matches('[type=checkbox], [type=radio]') && field.value
      const names = [field.localName, field.type, field.id, field.name, choice, field.ariaLabel, field.placeholder]
      found.push({ field, name: JSON.stringify(names), before, after: '' })
      return
    }
    // Tabs may share one field, and differ only in which of them is marked.
    if (node.matches('[aria-selected=true], [aria-current], .active')) say('*')
    if (node instanceof HTMLImageElement) say(`${node.alt}${node.src.length}`)
    // What these say follows the input, and names no field.
    if (!node.matches('script, style, button, output, [aria-live], [role=status], [role=alert]')) {
      for (const child of node.childNodes) visit(child)
    }
  }
  visit(document.documentElement)

  const alike = Map.groupBy(found, ({ name }) => name)
  return new Map(
    found.map(entry => {
      const twins = alike.get(entry.name) ?? []
      const row = twins.length > 1 ? `${twins.indexOf(entry)}/${twins.length} ${entry.after}` : ''
      return [entry.field, `${entry.before} ${hash(entry.name + row)}`]
    }),
  )
}
