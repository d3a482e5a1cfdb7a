// The Cordis plugin.

import { inspect } from 'node:util'
import type { Context } from '@deepseek-ai/cordis'
import type { Config } from '../lib/contract/config.ts'
import { HiveError } from '../lib/contract/errors.ts'
import { copyLiveLogs } from './agents/dsh/logs.ts'
import { watchConfig } from './agents/dsh/refused-config.ts'
import { Runtime } from './agents/dsh/runtime.ts'
import { serve } from './agents/dsh/web.ts'
import { createService } from './doors/service.ts'
import type { Hive } from './hive.ts'
import { loadNats, START_AGAIN_MS, type Started, start } from './start.ts'

export { Config } from '../lib/contract/config.ts'
export type { HiveEvent } from '../lib/contract/events.ts'
export type { Relay, SendRelays } from '../lib/contract/relays.ts'
export type { Session } from '../lib/contract/sessions.ts'
export type { HiveService } from './doors/service.ts'

export const name = 'session-hive'

/** Only what every version and profile of DSH has. The rest is looked for once the host is up. */
export const inject = ['agents', 'sessions', 'tools']

const NOT_RUNNING = "Session Hive is not running. DSH's output says why, unless DSH is shutting down."

// Not through `ctx.logger`, which DSH's profiles print nowhere.
const warn = (text: string): void => console.error(`${name}: ${text}`)
const report = (fault: unknown): void => warn(fault instanceof HiveError ? fault.message : inspect(fault))

export function apply(ctx: Context, config: Config): void {
  const runtime = new Runtime(ctx, report)
  const configWatch = watchConfig(runtime)

  /** A disk that was full at the start may have room later, when nobody is there to restart DSH. */
  function restartWhen(mayStart: () => boolean): void {
    const restartIfDue = (): void => {
      if (mayStart()) ctx.fiber.restart().catch(report)
    }
    const timer = setInterval(() => runtime.guard(restartIfDue), START_AGAIN_MS)
    ctx.effect(() => () => clearInterval(timer))
  }

  function startUnlessClosing(nats: Awaited<ReturnType<typeof loadNats>>): Started | undefined {
    if (runtime.closing) return undefined
    const up = start({ runtime, config, configWatch, warn, loaded: nats })
    ctx.effect(() => up.dispose)
    if (up.mayStartNow) restartWhen(up.mayStartNow)
    return up
  }

  // Waiting for the other plugins means that a woken session finds its model and tools, and that a plugin which
  // holds one of our tool names keeps it, where it would otherwise fail the boot. A failed boot is DSH's to report.
  const started = Promise.resolve(runtime.service('loader')?.await())
    .then(
      () => loadNats(config).then(nats => copyLiveLogs(runtime).then(() => startUnlessClosing(nats))),
      () => undefined,
    )
    .catch(fault => void report(fault))

  serve(ctx, (request, response) => {
    started.then(up => (up ? up.handler(request, response) : response.writeHead(503).end(NOT_RUNNING))).catch(report)
  })

  async function running(): Promise<Hive> {
    const hive = (await started)?.hive
    if (!hive || runtime.closing) throw new HiveError('HIVE_OFF', NOT_RUNNING)
    if ('reason' in hive) throw new HiveError('HIVE_OFF', hive.reason)
    return hive
  }
  ctx.provide('hive', createService({ running, unloading: runtime.signal, report }))
}
