// The letters that a started agent has yet to read. The ledger has them too, and offers them again after a restart.

import type { RelayMode } from '../../../lib/contract/vocabulary.ts'
import type { Letter } from '../../core/agent-messages.ts'

export class Mailbox {
  #held: { letter: Letter; mode: RelayMode }[] = []
  /** The id of a letter that is on its way to the agent, and so cannot be taken back. */
  #underWay: string | undefined

  get isEmpty(): boolean {
    return this.#held.length === 0
  }

  get nextSteer(): Letter | undefined {
    return this.#held.find(({ mode }) => mode === 'steer')?.letter
  }

  add(letter: Letter, mode: RelayMode): void {
    if (!this.#held.some(each => each.letter.id === letter.id)) this.#held.push({ letter, mode })
  }

  revoke(id: string): boolean {
    const before = this.#held.length
    if (id !== this.#underWay) this.#held = this.#held.filter(({ letter }) => letter.id !== id)
    return this.#held.length < before
  }

  takeNext(): Letter | undefined {
    return this.#held.shift()?.letter
  }

  takeSteers(): Letter[] {
    const steers = this.#held.filter(({ mode }) => mode === 'steer')
    this.#held = this.#held.filter(each => !steers.includes(each))
    return steers.map(({ letter }) => letter)
  }

  /** Removes the letter if `taken` gives true, and otherwise keeps it. */
  async handOver({ id }: Letter, taken: Promise<boolean>): Promise<boolean> {
    this.#underWay = id
    const wasTaken = await taken
    this.#underWay = undefined
    if (wasTaken) this.revoke(id)
    return wasTaken
  }
}
