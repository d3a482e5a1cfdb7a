// Offers the service's `outcome()` over HTTP. The headers are sent once the wait has begun.

export const name = 'follower'
export const inject = ['hive', 'webServer']

export function apply(ctx) {
  async function handler(request, response) {
    const query = new URL(request.url, 'http://host').searchParams
    const outcome = ctx.hive.outcome(query.get('id'), query.has('stay') ? { follow: false } : {})
    response.flushHeaders()
    response.end(JSON.stringify(await outcome.catch(({ message }) => ({ message }))))
  }
  ctx.effect(() => ctx.webServer.register({ kind: 'prefix', path: '/outcome', handler }))
}
