import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { SEEDED } from '../../../lib/testing/seeded.ts'
import { Beat, Parcel, Receipt, read, VERSION } from './messages.ts'

const bytesOf = value => Buffer.from(JSON.stringify(value))
const receipts = fc.record({ version: fc.constant(VERSION), from: fc.constant('laptop'), seqs: fc.array(fc.nat()) })

test('a message reads back as it was sent, without the fields that a later release adds', async () => {
  await fc.assert(
    fc.property(receipts, fc.jsonValue(), (receipt, later) => {
      expect(read(Receipt, bytesOf({ ...receipt, later }))).toEqual({ message: receipt })
    }),
    SEEDED,
  )
})

test('a message that is cut short is never taken for a whole one', async () => {
  await fc.assert(
    fc.property(receipts.map(bytesOf), fc.nat(), (bytes, at) => {
      expect(read(Receipt, bytes.subarray(0, at % bytes.length))).toHaveProperty('reason')
    }),
    SEEDED,
  )
})

test('anything else on a subject is refused with a short reason and a name that is safe to show', async () => {
  const fields = ['from', 'stamp', 'seqs', 'chains', 'orders', 'reports', 'url']
  const lookalikes = fc
    .tuple(fc.nat(2), fc.dictionary(fc.constantFrom(...fields), fc.jsonValue()))
    .map(([version, rest]) => ({ version, ...rest }))
  const strays = fc.oneof(fc.uint8Array(), fc.jsonValue().map(bytesOf), lookalikes.map(bytesOf))
  await fc.assert(
    fc.property(fc.constantFrom(Parcel, Beat), strays, (schema, bytes) => {
      expect(read(schema, bytes)).toEqual({
        from: expect.stringMatching(/^[\w-]+$/),
        reason: expect.stringMatching(/^It is .{1,250}$/),
      })
    }),
    SEEDED,
  )
})
