// Another plugin, which starts every step at once and asks no later listener, such as our brake.

export function apply(ctx) {
  const enter = async ({ messages }, next) =>
    // A new session's first turn is emptied by a listener that must be heard.
    JSON.stringify(messages).includes('New session') ? next() : { kind: 'enter', messages }
  ctx.on('agent/created', () => void ctx.on('agent/pre-step', enter, { prepend: true }))
}
