/** What the sentences of `errors.ended` quote: all of a worker's words, and the part that is its model's or provider's. */
export function quotesOf(message: string): { message: string; cause: string } {
  const colon = message.indexOf(': ')
  return { message, cause: colon < 0 ? '' : message.slice(colon + 2) }
}
