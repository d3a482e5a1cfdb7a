/** Text as a search compares it: letter case, and full-width or half-width forms, make no difference. */
export const fold = (text: string): string => text.normalize('NFKC').toLowerCase().replaceAll('ς', 'σ')

/** A search finds the texts that hold all of its words. No character is an operator. */
export const searchWords = (text: string): string[] => fold(text).match(/[^\s\p{Cc}]+/gu) ?? []
