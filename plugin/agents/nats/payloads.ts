// Messages as JSON. A large one goes through the broker's object store, and a pointer to it goes in its place.

import { randomUUID } from 'node:crypto'
import type { Consumer, JetStreamManager } from '@nats-io/jetstream'
import type { ObjectInfo, ObjectStore } from '@nats-io/obj'
import { type NatsConnection, nanos } from '@nats-io/transport-node'
import { createOnLiveNode } from './placement.ts'

/** JSON never begins so. */
const STORED = 'object:'
const ROOM_FOR_HEADERS = 1024
const CHUNK_BYTES = 128 * 1024
const CHUNK_WAIT_MS = 30_000

export type Payloads = {
  /** The most that the broker takes in one message. */
  maxBytes: number
  /** Gives the JSON or, where the broker would refuse that, a pointer. */
  pack(value: unknown): Promise<Uint8Array>
  /** Gives the JSON of what was packed, for one reader only. Null where the broker has lost it. */
  unpack(data: Uint8Array): Promise<Buffer | null>
  objects: {
    /** Gives the pointer. */
    upload(bytes: Uint8Array): Promise<Uint8Array>
    /** Null where the broker has lost it. */
    download(pointer: Uint8Array): Promise<Buffer | null>
    has(pointer: Uint8Array): Promise<boolean>
    remove(pointer: Uint8Array): Promise<void>
  }
}

const nameIn = (data: Uint8Array): string =>
  /^object:([\da-f-]{36})$/.exec(Buffer.from(data.subarray(0, 64)).toString('latin1'))?.[1] ?? ''

export const isPointer = (data: Uint8Array): boolean => nameIn(data) !== ''

export function payloadsOf(nats: NatsConnection, manager: JetStreamManager, store: ObjectStore): Payloads {
  const maxBytes = (nats.info?.max_payload as number) - ROOM_FOR_HEADERS

  async function infoOf(pointer: Uint8Array): Promise<ObjectInfo | null> {
    const info = await store.info(nameIn(pointer))
    return info?.deleted ? null : info
  }

  /**
   * Asks for one chunk at a time. The library's `get` has the broker push megabytes at once, and on a slow link the
   * heartbeats queue behind them until the connection is given up. The names are those of NATS's object store format.
   */
  async function readChunks({ bucket, nuid, chunks: count }: ObjectInfo): Promise<Buffer | null> {
    const settings = {
      filter_subject: `$O.${bucket}.C.${nuid}`,
      ack_policy: 'none',
      inactive_threshold: nanos(CHUNK_WAIT_MS),
    } as const
    const create = async (): Promise<Consumer> =>
      manager.jetstream().consumers.getConsumerFromInfo(await manager.consumers.add(`OBJ_${bucket}`, settings))
    const consumer = await createOnLiveNode(nats, create, spare => spare.delete())
    const chunks: Uint8Array[] = []
    while (chunks.length < count) {
      const chunk = await consumer.next({ expires: CHUNK_WAIT_MS })
      if (!chunk) break
      chunks.push(chunk.data)
    }
    await consumer.delete()
    return chunks.length === count ? Buffer.concat(chunks) : null
  }

  const objects: Payloads['objects'] = {
    async upload(bytes) {
      const name = randomUUID()
      await store.putBlob({ name, options: { max_chunk_size: Math.min(CHUNK_BYTES, maxBytes) } }, bytes)
      return Buffer.from(STORED + name)
    },
    async download(pointer) {
      const info = await infoOf(pointer)
      return info && readChunks(info)
    },
    has: async pointer => (await infoOf(pointer)) !== null,
    remove: async pointer => void (await store.delete(nameIn(pointer))),
  }

  return {
    maxBytes,
    objects,
    async pack(value) {
      const bytes = Buffer.from(JSON.stringify(value))
      return bytes.length <= maxBytes ? bytes : objects.upload(bytes)
    },
    async unpack(data) {
      if (!isPointer(data)) return Buffer.from(data)
      const bytes = await objects.download(data)
      await objects.remove(data)
      return bytes
    },
  }
}
