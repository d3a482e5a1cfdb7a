import { randomUUID } from 'node:crypto'
import type { HiveEvent } from '../../../../lib/contract/events.ts'

export const BACKLOG = { events: 4000, bytes: 2 * 1024 * 1024 }

/** Some events, and the position after them. */
export type Chunk = { bytes: Buffer; next: number }

/**
 * The latest events, ready to send. Every stream reads from here at its own pace, so a slow one costs no memory.
 * A position is the number of events that came before it.
 */
export class Backlog {
  /** Tells our ids from those of another process, or from before a time when nobody listened. */
  readonly #epoch = randomUUID().slice(0, 8)
  readonly #frames = new Map<number, Buffer>()
  #bytes = 0
  #end = 0

  get end(): number {
    return this.#end
  }

  get #start(): number {
    return this.#end - this.#frames.size
  }

  idAt(position: number): string {
    return `${this.#epoch}-${position}`
  }

  /** Where an id resumes. One that is not ours gives a position that was never held. */
  positionOf(id: string): number {
    const position = Number(id.slice(this.#epoch.length + 1))
    return id === this.idAt(position) && Number.isInteger(position) && position <= this.#end ? position : -1
  }

  add(event: HiveEvent): void {
    const frame = this.#frameOf(event, this.#end + 1)
    this.#frames.set(this.#end++, frame)
    this.#bytes += frame.length
    while (this.#frames.size > BACKLOG.events || this.#bytes > BACKLOG.bytes) {
      this.#bytes -= this.#frames.get(this.#start)?.length ?? 0
      this.#frames.delete(this.#start)
    }
  }

  /** About `maxBytes` of events from `position` on. Past a gap, one `resync`. */
  read(position: number, maxBytes: number): Chunk {
    if (position < this.#start) return { bytes: this.#frameOf({ type: 'resync' }, this.#end), next: this.#end }
    const frames: Buffer[] = []
    let bytes = 0
    while (bytes < maxBytes) {
      const frame = this.#frames.get(position + frames.length)
      if (!frame) break
      frames.push(frame)
      bytes += frame.length
    }
    return { bytes: Buffer.concat(frames), next: position + frames.length }
  }

  #frameOf(event: HiveEvent, positionAfter: number): Buffer {
    return Buffer.from(`id: ${this.idAt(positionAfter)}\ndata: ${JSON.stringify(event)}\n\n`)
  }
}
