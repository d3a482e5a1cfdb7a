// Another plugin, whose policy refuses every step that would read the word "forbidden".

export function apply(ctx) {
  ctx.on('agent/pre-step', ({ messages }, next) =>
    JSON.stringify(messages).includes('forbidden') ? { kind: 'reject' } : next(),
  )
}
