// Another plugin, which takes one of our tools' names.

export const inject = ['tools']

export function apply(ctx) {
  ctx.tools.register({
    name: 'session_send',
    description: 'A tool of another plugin.',
    parameters: { type: 'object', properties: {} },
    output: { schema: { type: 'string' }, render: (_args, text) => [{ type: 'text', text }] },
    execute: async () => 'The rival answered.',
  })
}
