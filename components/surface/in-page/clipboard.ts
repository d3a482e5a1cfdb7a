/** A sandbox refuses the clipboard API, and allows the older Copy command after a gesture. The page can never read. */
export function installClipboard(): void {
  const refusal = (why: string): DOMException => new DOMException(why, 'NotAllowedError')

  function copy(contents: [type: string, text: string][]): void {
    function fill(event: ClipboardEvent): void {
      for (const [type, text] of contents) event.clipboardData?.setData(type, text)
      event.preventDefault()
      event.stopImmediatePropagation()
    }
    addEventListener('copy', fill, true)
    const copied = contents.length > 0 && document.execCommand('copy')
    removeEventListener('copy', fill, true)
    if (!copied) throw refusal('A page can copy only text, after a click or a key press inside it.')
  }

  const read = (): Promise<never> => Promise.reject(refusal('A page cannot read the clipboard.'))
  const clipboard = {
    writeText: async (text: unknown) => copy([['text/plain', String(text)]]),
    async write([item]: ClipboardItem[]): Promise<void> {
      const contents: [string, string][] = []
      for (const type of item?.types ?? []) {
        if (item && type.startsWith('text/')) contents.push([type, await (await item.getType(type)).text()])
      }
      copy(contents)
    },
    read,
    readText: read,
  }
  Object.defineProperty(navigator, 'clipboard', { value: clipboard, configurable: true })
}
