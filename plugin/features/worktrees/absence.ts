// A repository that is gone for now, as when it was moved or its disk is not mounted. Its work waits, with one inbox item.

import type { Engine } from '../../core/engine.ts'
import type { Wait } from '../../core/public.ts'
import { type Checkout, isPresent } from './git/repository.ts'

const KEY_PREFIX = 'repository:'
const TITLE = 'A repository is gone, and its tasks wait'

type Absence = { checkout: Checkout; blocker?: Extract<Wait, { blocker: unknown }>['blocker'] }

export class Absences {
  readonly #engine: Engine
  readonly #byKey = new Map<string, Absence>()

  constructor(engine: Engine) {
    this.#engine = engine
  }

  /** An item from before a restart is raised again by the first work that still has to wait. */
  withdrawEarlier(): void {
    const { inbox } = this.#engine.ledger
    const items = inbox.openOfKind('attention').filter(({ key }) => key?.startsWith(KEY_PREFIX))
    for (const item of items) this.#engine.run(tx => inbox.close(item, 'withdrawn', tx.now))
  }

  /** With `sessionId`, that one's work waits for the repository, so a person is told. */
  note(checkout: Checkout, sessionId?: string): void {
    const key = KEY_PREFIX + checkout.folder
    const absence = this.#byKey.get(key) ?? { checkout }
    this.#byKey.set(key, absence)
    if (!sessionId || absence.blocker) return
    absence.blocker = this.#engine.run(({ ledger, now, titleOf }) => {
      const cause = `The repository at ${checkout.folder} is gone. Put it back there, and its tasks go on by themselves. If it is gone for good, cancel them.`
      const about = { kind: 'attention', sessionId, title: TITLE } as const
      const item = ledger.inbox.raise({ ...about, key, detail: { reason: 'moved', cause }, createdAt: now })
      return { reason: 'person', itemId: item.id, ...about, sessionTitle: titleOf(sessionId) }
    })
  }

  get any(): boolean {
    return this.#byKey.size > 0
  }

  waitFor({ folder }: Checkout): Wait | null {
    const blocker = this.#byKey.get(KEY_PREFIX + folder)?.blocker
    return blocker ? { blocker, wakeOn: KEY_PREFIX + folder } : null
  }

  /** Lets the work of each repository that is back go on, once `catchUp` has done what was left undone there. */
  async endReturned(catchUp: (checkout: Checkout) => Promise<void>): Promise<void> {
    for (const [key, { checkout }] of this.#byKey) {
      if (!isPresent(checkout)) continue
      await catchUp(checkout)
      this.#engine.run(tx => {
        const item = tx.ledger.inbox.openByKey(key)
        if (item) tx.ledger.inbox.close(item, 'withdrawn', tx.now)
      })
      this.#byKey.delete(key)
      this.#engine.wake(key)
    }
  }
}
