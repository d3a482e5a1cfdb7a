// A folder that is gone for now, as when it was moved or its disk is not mounted. Its work waits, with one inbox item.

import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { Engine } from '../../core/engine.ts'
import { isShutdown, isStorageFault, type Wait } from '../../core/public.ts'
import type { FeatureNeeds } from '../needs.ts'

const KEY_PREFIX = 'folder:'
const TITLE = 'A folder is gone, and its tasks wait'
const LOOK_MS = 2000

/** A checkout is back only with its repository, since a disk that is not mounted leaves an empty folder. */
type Folder = { folder: string; gitDir?: string }

type Absence = Folder & { blocker?: Extract<Wait, { blocker: unknown }>['blocker'] }

/** Gives the folder that a session needs for a task. A pool stands for the session that it would make. */
type FolderFinder = (sessionId: string, relayId: string) => string | undefined

/** Woken when the folder is back. */
export const folderKey = (folder: string): string => KEY_PREFIX + folder

const isBack = ({ folder, gitDir }: Folder): boolean => existsSync(gitDir ? join(gitDir, 'HEAD') : folder)

export class Absences {
  readonly #engine: Engine
  readonly #report: FeatureNeeds['report']
  readonly #byFolder = new Map<string, Absence>()
  readonly #finders: FolderFinder[] = []
  readonly #catchUps: ((folder: string) => Promise<void>)[] = []
  #looking: Promise<void> = Promise.resolve()
  #timer: NodeJS.Timeout | undefined

  constructor({ engine, report }: Pick<FeatureNeeds, 'engine' | 'report'>) {
    this.#engine = engine
    this.#report = report
    engine.use({
      gate: (_snapshot, { stage, sessionId, relayId }) =>
        stage === 'offer' ? this.waitOf(sessionId, relayId ?? '') : null,
    })
    engine.lanes.add('absent folders', () => this.#withdrawEarlier())
  }

  /** An item from before a restart is raised again by the first work that still has to wait. */
  #withdrawEarlier(): void {
    const { inbox } = this.#engine.ledger
    const items = inbox.openOfKind('attention').filter(({ key }) => key?.startsWith(KEY_PREFIX))
    for (const item of items) this.#engine.run(tx => inbox.close(item, 'withdrawn', tx.now))
  }

  /** Makes work wait while the folder that `finder` names for it is noted as gone. */
  guard(finder: FolderFinder): void {
    this.#finders.push(finder)
  }

  /** `catchUp` does what was left undone in a folder that is back, before its work goes on. */
  onReturn(catchUp: (folder: string) => Promise<void>): void {
    this.#catchUps.push(catchUp)
  }

  /** With `sessionId`, that one's work waits for the folder, so a person is told. */
  note({ folder, gitDir }: Folder, sessionId?: string): void {
    const absence = this.#byFolder.get(folder) ?? { folder }
    absence.gitDir ??= gitDir
    this.#byFolder.set(folder, absence)
    this.#lookSoon()
    if (!sessionId || absence.blocker) return
    absence.blocker = this.#engine.run(({ ledger, now, titleOf }) => {
      const cause = `The folder ${folder} is gone. Put it back there, and its tasks go on by themselves. If it is gone for good, cancel them.`
      const about = { kind: 'attention', sessionId, title: TITLE } as const
      const detail = { reason: 'moved', cause } as const
      const item = ledger.inbox.raise({ ...about, key: folderKey(folder), detail, createdAt: now })
      return { reason: 'person', itemId: item.id, ...about, sessionTitle: titleOf(sessionId) }
    })
  }

  waitOf(sessionId: string, relayId: string): Wait | null {
    if (this.#byFolder.size === 0) return null
    for (const finder of this.#finders) {
      const absence = this.#byFolder.get(finder(sessionId, relayId) ?? '')
      if (absence?.blocker) return { blocker: absence.blocker, wakeOn: folderKey(absence.folder) }
    }
    return null
  }

  /** Lets the work of each folder that is back go on. It runs by itself while any is gone. */
  look(): Promise<void> {
    const look = this.#looking.then(() => this.#endReturned())
    this.#looking = look.catch(() => {})
    return look
  }

  #lookSoon(): void {
    if (this.#timer || this.#byFolder.size === 0 || this.#engine.signal.aborted) return
    this.#timer = setTimeout(async () => {
      // What a full disk keeps from being recorded is found again by the next look.
      await this.look().catch(fault => isStorageFault(fault) || isShutdown(fault) || this.#report(fault))
      this.#timer = undefined
      this.#lookSoon()
    }, LOOK_MS).unref()
  }

  async #endReturned(): Promise<void> {
    for (const [folder, absence] of this.#byFolder) {
      if (this.#engine.signal.aborted || !isBack(absence)) continue
      for (const catchUp of this.#catchUps) await catchUp(folder)
      this.#engine.run(tx => {
        const item = tx.ledger.inbox.openByKey(folderKey(folder))
        if (item) tx.ledger.inbox.close(item, 'withdrawn', tx.now)
      })
      this.#byFolder.delete(folder)
      this.#engine.wake(folderKey(folder))
    }
  }
}
