// What the inbox asks of each kind of item. The feature that raises a kind registers it, and the inbox has no case for any.

import type { InboxItemOf, ItemSection } from '../../../lib/contract/inbox.ts'
import type { InboxKind } from '../../../lib/contract/vocabulary.ts'
import type { ItemRow } from '../../ledger/inbox.ts'

export type ItemKind<Kind extends InboxKind = InboxKind> = {
  /** Whether this open item's session, and all that wait on it, stand still until a person acts. False unless given. */
  blocks?(row: ItemRow<Kind>): boolean
  /** Gives the `detail` to show, where that differs from the stored one. `alsoBlocks` names sessions beside the item's own. */
  show?(row: ItemRow<Kind>): { detail: InboxItemOf<Kind>['detail']; alsoBlocks?: string[] }
  /** What an answer decides. When this changes, so does the item's `version`. The whole `detail` unless given. */
  subject?(detail: InboxItemOf<Kind>['detail']): unknown
  /** What `decision` may be, where the answer is one. The command takes these words. */
  decisions?(row: ItemRow<Kind>): readonly string[]
  /** What the command prints below the item's title. It leaves out those without a text. */
  describe(item: InboxItemOf<Kind>): { heading: ItemSection['heading']; text?: string | null }[]
  /** Checks the answer, acts on it and closes the item. A refusal is a `HiveError`, and leaves the item open. */
  answer(row: ItemRow<Kind>, given: unknown, idempotencyKey?: string): unknown
  /** True where an answer with this key was taken before. `answer` then gets the repeat, with the item closed. */
  hasTaken?(idempotencyKey: string): boolean
  /** Closes the item as `dismissed`. Without it, the kind needs an answer. */
  dismiss?(row: ItemRow<Kind>): void
  /** What changes as a dismissed item opens again, or null if it must stay closed. Nothing changes unless given. */
  restore?(row: ItemRow<Kind>): Partial<ItemRow<Kind>> | null
}

export class ItemKinds {
  readonly #kinds = new Map<InboxKind, ItemKind>()
  readonly #cases: { name: InboxKind; applies(detail: never): boolean; kind: ItemKind }[] = []

  register<Kind extends InboxKind>(name: Kind, kind: NoInfer<ItemKind<Kind>>): void {
    if (this.#kinds.has(name)) throw new Error(`Two features register the inbox kind "${name}".`)
    // The cast holds because `of` gives a kind only for rows that bear its name.
    this.#kinds.set(name, kind as unknown as ItemKind)
  }

  /** For the items of another feature's kind that this one raises. */
  registerCase<Kind extends InboxKind>(
    name: Kind,
    applies: (detail: InboxItemOf<Kind>['detail']) => boolean,
    kind: NoInfer<ItemKind<Kind>>,
  ): void {
    this.#cases.push({ name, applies, kind: kind as unknown as ItemKind })
  }

  of({ kind, detail }: { kind: InboxKind; detail: unknown }): ItemKind {
    const found =
      this.#cases.find(({ name, applies }) => name === kind && applies(detail as never))?.kind ?? this.#kinds.get(kind)
    if (!found) throw new Error(`No feature has registered the inbox kind "${kind}".`)
    return found
  }

  /** The names of the kinds whose items can block work. */
  blocking(): InboxKind[] {
    const all = [...this.#kinds, ...this.#cases.map(({ name, kind }) => [name, kind] as const)]
    return [...new Set(all.flatMap(([name, kind]) => (kind.blocks ? name : [])))]
  }
}
