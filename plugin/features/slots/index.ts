import type { Engine } from '../../core/engine.ts'
import { limitTurns } from './limit.ts'

/** `maxRunning`: one limit on all turns that work for relays. */
export function createSlots({ engine }: { engine: Engine }): void {
  const size = engine.config.maxRunning
  if (size !== undefined) limitTurns(engine, () => ({ key: 'all', size, blocker: { reason: 'slot' } }))
}
