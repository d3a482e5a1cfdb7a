// A running DSH keeps its old config when a saved one is bad, and says so only to a logger that prints nowhere.

import { statSync } from 'node:fs'
import { stripVTControlCharacters } from 'node:util'
import { messageOf } from '../../../lib/contract/errors.ts'
import type { RefusedConfig } from '../../../lib/contract/health.ts'
import { clip, oneLine } from '../../../lib/contract/text.ts'
import type { Runtime } from './runtime.ts'

const CAUSE_CHARS = 1000
const POLL_MS = 1000

export type ConfigWatch = {
  refused(): RefusedConfig | undefined
  /** Calls `listener` now, and at each change. */
  follow(listener: (refused: RefusedConfig | undefined) => void): void
}

/** A YAML error goes on to quote the file after a blank line, and the file may hold secrets. */
function causeOf(error: unknown): string {
  if (error instanceof AggregateError) return error.errors.map(causeOf).join(' ')
  const [reason = ''] = stripVTControlCharacters(messageOf(error)).split(/\n\s*\n/)
  return oneLine(reason.replace(/^(failed to apply loader entry [^:]*\([^)]*\): )+/, ''))
}

const savedAt = (file: string): number | undefined => statSync(file, { throwIfNoEntry: false })?.mtimeMs

/** Call as the plugin loads: DSH reloads it with the old config, and only then tells of the refusal. */
export function watchConfig(runtime: Runtime): ConfigWatch {
  const listeners: Parameters<ConfigWatch['follow']>[0][] = []
  let refused: RefusedConfig | undefined
  let timer: NodeJS.Timeout | undefined

  function set(next: RefusedConfig | undefined): void {
    clearInterval(timer)
    refused = next
    for (const listener of listeners) runtime.guard(() => listener(next))
  }

  runtime.on('hmr/config-update-failed', (file, error) => {
    set({ file, cause: clip(causeOf(error), CAUSE_CHARS) })
    // DSH tells nothing when the file is put back as it was. A save that is bad again is refused again.
    const saved = savedAt(file)
    timer = setInterval(() => runtime.guard(() => savedAt(file) === saved || set(undefined)), POLL_MS)
  })
  runtime.signal.addEventListener('abort', () => clearInterval(timer))

  return {
    refused: () => refused,
    follow(listener) {
      listeners.push(listener)
      runtime.guard(() => listener(refused))
    },
  }
}
