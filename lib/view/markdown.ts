// What the dashboard and the cards inside DSH both hold to when they show Markdown.

/** Parsing is far from linear on some input, so longer text is shown as it was written. */
export const MAX_PARSED_CHARS = 40_000

/** A relative link names a file in some workspace, which this site does not serve. */
export const isExternalLink = (href: string | undefined): boolean => /^(https?|mailto):/i.test(href ?? '')
