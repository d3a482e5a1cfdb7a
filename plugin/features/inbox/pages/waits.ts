import type { ToolCall } from '../../../agents/dsh/host.ts'
import type { ItemRow } from '../../../ledger/inbox.ts'
import type { Ledger } from '../../../ledger/ledger.ts'

/** The `render` calls that are blocked on an open page. */
export type Waits = {
  /** Gives the item once it is closed, by whoever, or null after `ms`. Rejects with the signal's reason. */
  untilClosed(itemId: string, call: ToolCall, ms: number): Promise<ItemRow<'page'> | null>
  callOn(itemId: string): ToolCall | undefined
  dispose(): void
}

export function createWaits(ledger: Ledger): Waits {
  const waits = new Map<string, { call: ToolCall; finish(item: ItemRow<'page'> | null): void }>()

  const stop = ledger.onChange(changes => {
    for (const { table, id } of changes) {
      const item = table === 'inbox' && waits.has(id) ? ledger.inbox.get(id) : undefined
      if (item?.kind === 'page' && item.closedAt !== null) waits.get(id)?.finish(item)
    }
  })

  return {
    untilClosed: (itemId, call, ms) =>
      new Promise((resolve, reject) => {
        const release = (): void => {
          waits.delete(itemId)
          clearTimeout(timer)
          call.signal.removeEventListener('abort', abort)
        }
        const finish = (item: ItemRow<'page'> | null): void => {
          release()
          resolve(item)
        }
        const abort = (): void => {
          release()
          reject(call.signal.reason)
        }
        const timer = setTimeout(finish, ms, null)
        call.signal.addEventListener('abort', abort)
        waits.set(itemId, { call, finish })
      }),
    callOn: itemId => waits.get(itemId)?.call,
    dispose() {
      stop()
      for (const { finish } of [...waits.values()]) finish(null)
    },
  }
}
