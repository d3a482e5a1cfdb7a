// The night's troubles besides kills: a provider that is down, and a disk that takes no more.

import { spawnSync } from 'node:child_process'
import { setTimeout } from 'node:timers/promises'
import type { WebHost } from '../../../demo/host/index.ts'
import { chance, pick } from '../plan.ts'
import type { Processes } from './processes.ts'
import { OUTAGES, type Provider } from './provider.ts'

const SHORTEST_MS = 500
const LONGEST_MS = 2500

/** No root is needed to lower or raise a soft limit. At 0, every write to a file fails, also in new child processes. */
function limitFileSize(pid: number | undefined, bytes: 0 | 'unlimited'): boolean {
  if (!pid) return false
  const { error, status } = spawnSync('prlimit', [`--pid=${pid}`, `--fsize=${bytes}:`])
  if (error) throw new Error('The night needs Linux and "prlimit", which is in util-linux.', { cause: error })
  return status === 0
}

export class Weather {
  readonly counts = { outages: 0, fullDisks: 0 }
  /** When the disk last had room again. Infinity while it is full. */
  roomSince = 0
  readonly #seed: string
  readonly #host: WebHost
  readonly #provider: Provider
  readonly #processes: Processes
  #spells = 0
  #spell: Promise<void> | undefined

  constructor(seed: string, host: WebHost, provider: Provider, processes: Processes) {
    this.#processes = processes
    this.#seed = seed
    this.#host = host
    this.#provider = provider
  }

  /** Begins the next spell if fewer than `due` have been. The two kinds take turns, and kills fall into both. */
  advance(due: number): void {
    if (this.#spell || this.#spells + chance(this.#seed, this.#spells, 'spell') >= due) return
    this.#spells += 1
    const ms = SHORTEST_MS + chance(this.#seed, this.#spells, 'length') * (LONGEST_MS - SHORTEST_MS)
    const end = this.#spells % 2 ? this.#fillDisk() : this.#cutProvider()
    this.#spell = setTimeout(ms).then(() => {
      end()
      this.#spell = undefined
    })
  }

  async cleared(): Promise<void> {
    await this.#spell
  }

  #cutProvider(): () => void {
    this.counts.outages += 1
    this.#provider.outage = pick(OUTAGES, chance(this.#seed, this.#spells, 'outage'))
    return () => {
      this.#provider.outage = undefined
    }
  }

  #fillDisk(): () => void {
    if (limitFileSize(this.#host.pid, 0)) this.counts.fullDisks += 1
    this.roomSince = Number.POSITIVE_INFINITY
    return () => {
      limitFileSize(this.#host.pid, 'unlimited')
      // What the host started meanwhile has inherited its limit.
      for (const pid of this.#processes.list()) limitFileSize(pid, 'unlimited')
      this.roomSince = Date.now()
    }
  }
}
