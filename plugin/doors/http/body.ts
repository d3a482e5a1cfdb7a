import type { IncomingMessage } from 'node:http'
import { HiveError } from '../../../lib/contract/errors.ts'

/** A body that announces too many bytes is refused unread, and any other as soon as it has sent too many. */
export async function readBody(
  request: IncomingMessage,
  maxBytes: number,
  refusal = `The request is larger than ${maxBytes} bytes. Send less, or put long text in a file and send its path.`,
): Promise<Buffer> {
  const tooLarge = (): HiveError => new HiveError('TOO_LARGE', refusal)
  if (Number(request.headers['content-length']) > maxBytes) throw tooLarge()

  const chunks: Buffer[] = []
  let bytes = 0
  try {
    // The socket has to outlive this loop to carry the refusal.
    for await (const chunk of request.iterator({ destroyOnReturn: false })) {
      bytes += chunk.length
      if (bytes > maxBytes) break
      chunks.push(chunk)
    }
  } catch (cause) {
    throw new HiveError('INVALID_ARGUMENT', 'The request broke off. Send it again.', { cause })
  }
  if (bytes <= maxBytes) return Buffer.concat(chunks)
  // Node drops the rest of a body only where none of it was read, and a client may send it all before it listens.
  request.resume()
  throw tooLarge()
}
