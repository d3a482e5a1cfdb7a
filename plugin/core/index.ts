import { createCalls } from './calls.ts'
import { createControls } from './controls.ts'
import type { Engine } from './engine.ts'
import { createLaunches } from './launches.ts'
import type { Relays, Shown } from './types.ts'

/** The operations that the doors call. */
export const createRelays = (engine: Engine, shown: Shown): Relays => ({
  ...createCalls(engine, shown),
  ...createLaunches(engine, shown),
  ...createControls(engine, shown),
})
