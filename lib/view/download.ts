// Has the browser save a file.

/** Without a `name`, the response names the file. */
export function download(href: string, name = ''): void {
  Object.assign(document.createElement('a'), { href, download: name }).click()
}

export function downloadContent(content: BlobPart, name: string): void {
  // The address has this origin, so it must never be of a type that a browser would display.
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }))
  download(href, name)
  setTimeout(() => URL.revokeObjectURL(href), 60_000)
}
