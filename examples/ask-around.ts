// A program on the API client: asks several sessions one question and prints each reply as it arrives.
//
//   node ask-around.ts "What are you working on?" Backend Frontend

import { createClient } from 'dsh-session-hive/api'

const [question, ...sessions] = process.argv.slice(2)
const hive = createClient({
  baseUrl: process.env.SESSION_HIVE_URL ?? 'http://127.0.0.1:3080',
  token: process.env.SESSION_HIVE_TOKEN,
})

const { items } = await hive.sendRelays({ to: sessions, text: question })
const open = new Set(items.map(relay => relay.id))

// With `catchUp` the first event is `resync`, so a reply that beat the stream is not missed.
for await (const event of hive.events({ catchUp: true })) {
  for (const id of open) {
    if (event.type !== 'resync' && !(event.type === 'relay' && event.relay.id === id)) continue
    const { toTitle, reply, error, endedAt } = await hive.getRelay(id)
    if (endedAt === null) continue
    console.log(`${toTitle}: ${reply?.text ?? error?.message}`)
    open.delete(id)
  }
  if (open.size === 0) break
}
