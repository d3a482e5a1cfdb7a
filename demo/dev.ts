// The demo with hot reloading: Next serves the dashboard from source, and the host restarts on each plugin build.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { watchFile } from 'node:fs'
import { createServer, type IncomingMessage, request, type ServerResponse } from 'node:http'
import { join } from 'node:path'
import { pipeline } from 'node:stream'
import next from 'next'
import { API_PATH, BASE_PATH } from '../lib/contract/vocabulary.ts'
import { PACKAGE_ROOT } from './host/index.ts'
import { choosePort, DEMO_DATA, freePort, launch } from './launch.ts'
import { runUntilStopped } from './lifetime.ts'

const NEXT_PATHS = [BASE_PATH, '/__next']

/** Next's own rewrites change the Host header, after which the API refuses the page's Origin. This keeps it. */
function forward(incoming: IncomingMessage, response: ServerResponse, origin: string): void {
  const { method, headers, url } = incoming
  const outgoing = request(`${origin}${url}`, { method, headers }, answer => {
    pipeline(answer, response.writeHead(answer.statusCode ?? 502, answer.headers), () => {})
  })
  outgoing.on('error', () => response.destroy())
  incoming.pipe(outgoing)
}

await runUntilStopped(async () => {
  const port = await choosePort(3000)
  const host = await launch({
    mode: 'story',
    port: await freePort(0),
    folder: join(DEMO_DATA, 'dev'),
    cwd: PACKAGE_ROOT,
  })

  const bundler = spawn('tsdown', ['--watch', '--no-clean'], {
    cwd: PACKAGE_ROOT,
    stdio: ['ignore', 'inherit', 'inherit'],
  })
  process.once('exit', () => bundler.kill())
  let restarted = Promise.resolve()
  watchFile(join(PACKAGE_ROOT, 'dist/index.mjs'), { interval: 500 }, () => {
    restarted = restarted.then(() => host.restart()).then(() => console.log('DSH restarted.'), console.error)
  })

  const dashboard = next({ dev: true, dir: PACKAGE_ROOT, hostname: '127.0.0.1', port })
  await dashboard.prepare()
  const serveDashboard = dashboard.getRequestHandler()
  const server = createServer((incoming, response) => {
    const url = incoming.url ?? '/'
    if (url.startsWith(API_PATH)) forward(incoming, response, host.url)
    else if (NEXT_PATHS.some(path => url.startsWith(path))) void serveDashboard(incoming, response)
    else response.writeHead(307, { location: `${host.url}${url}` }).end()
  })
  await once(server.listen(port, '127.0.0.1'), 'listening')
  console.log(`\n  Dashboard  http://127.0.0.1:${port}${BASE_PATH}/\n  DSH        ${host.url}/\n`)
  return host
})
