// Loads the plugin on upstream Cordis. Unlike the tests, this file is type-checked: see tsconfig.cordis.json.

import type { Context, Fiber } from 'cordis'
import * as plugin from '../../../index.ts'

/** Cordis fills in the defaults, though its types ask for a whole config. */
export const loadPlugin = (ctx: Context): Fiber & PromiseLike<Fiber> => ctx.plugin(plugin, {} as plugin.Config)

export const hiveOf = (ctx: Context): plugin.HiveService | undefined => ctx.get('hive')
