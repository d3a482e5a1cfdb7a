// Another plugin, which takes one of our tools' names only after ours has been applied.

export const inject = ['tools', 'hive']

export function apply(ctx) {
  const output = { schema: { type: 'string' }, render: (_args, text) => [{ type: 'text', text }] }
  const parameters = { type: 'object', properties: {} }
  ctx.tools.register({
    name: 'list_sessions',
    description: 'Lists.',
    parameters,
    output,
    execute: async () => 'From the other plugin.',
  })
}
