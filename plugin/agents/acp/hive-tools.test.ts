import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { expect, onTestFinished, test } from 'vitest'
import { HiveTools } from './hive-tools.ts'

test('the bridge for an agent without HTTP passes a message whole, whatever separators its text holds', async () => {
  const echo = createServer(async (request, response) =>
    response.end(`event: message\ndata: ${await text(request)}\n\n`),
  )
  await once(echo.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => echo.close().closeAllConnections())
  const [{ command, args, env }] = new HiveTools({ row: { id: 'a' } }).serversFor(
    `http://127.0.0.1:${echo.address().port}`,
    {},
  )
  const bridge = spawn(command, args, { env: Object.fromEntries(env.map(({ name, value }) => [name, value])) })

  const line = `${JSON.stringify({ text: '潮\u2028汐\u2029'.repeat(20_000) })}\n`
  bridge.stdin.end(line)
  expect(await text(bridge.stdout)).toBe(line)
})
