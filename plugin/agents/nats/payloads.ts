// Messages as JSON. One that is too large for the broker goes through its object store, and its name in its place.

import { randomUUID } from 'node:crypto'
import type { ObjectStore } from '@nats-io/obj'
import type { NatsConnection } from '@nats-io/transport-node'

/** JSON never begins so. */
const STORED = 'object:'
const ROOM_FOR_HEADERS = 1024
const CHUNK_BYTES = 128 * 1024

export type Payloads = {
  maxBytes: number
  pack(value: unknown): Promise<Uint8Array>
  /** Gives the JSON, for one reader only. Null where the broker has lost it. */
  unpack(data: Uint8Array): Promise<Buffer | null>
}

export function payloadsOf(nats: NatsConnection, store: ObjectStore): Payloads {
  const maxBytes = (nats.info?.max_payload as number) - ROOM_FOR_HEADERS
  return {
    maxBytes,
    async pack(value) {
      const bytes = Buffer.from(JSON.stringify(value))
      if (bytes.length <= maxBytes) return bytes
      const name = randomUUID()
      await store.putBlob({ name, options: { max_chunk_size: Math.min(CHUNK_BYTES, maxBytes) } }, bytes)
      return Buffer.from(STORED + name)
    },
    async unpack(data) {
      const bytes = Buffer.from(data)
      const [, name] = /^object:([\da-f-]{36})$/.exec(bytes.toString('latin1', 0, 64)) ?? []
      if (!name) return bytes
      const stored = await store.getBlob(name)
      if (stored) await store.delete(name)
      return stored && Buffer.from(stored)
    },
  }
}
