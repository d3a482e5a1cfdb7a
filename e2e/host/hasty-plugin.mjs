// Another plugin, which starts every step at once and asks no later listener, such as our brake.

export function apply(ctx) {
  const enter = async ({ messages }, next) =>
    // A new session's first turn is emptied by a listener that must be heard.
    JSON.stringify(messages).includes('New session') ? next() : { kind: 'enter', messages }
  // The brake also holds back a request that no step announced, so only an agent's first request gets that far.
  const requests = new WeakMap()
  const reuse = ({ agent }, next) => requests.get(agent) ?? requests.set(agent, next()).get(agent)
  ctx.on('agent/created', () => {
    ctx.on('agent/pre-step', enter, { prepend: true })
    ctx.on('agent/request', reuse, { prepend: true })
  })
}
