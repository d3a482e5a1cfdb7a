// Opens the ledger and starts the hive on it, or says why it stays off.

import { fileURLToPath } from 'node:url'
import { LEDGER_FOLDER } from '../lib/contract/address.ts'
import type { Config } from '../lib/contract/config.ts'
import { messageOf } from '../lib/contract/errors.ts'
import type { Health } from '../lib/contract/health.ts'
import manifest from '../package.json' with { type: 'json' }
import type { RequestHandler } from './agents/dsh/dsh.ts'
import { createHost } from './agents/dsh/index.ts'
import type { ConfigWatch } from './agents/dsh/refused-config.ts'
import type { Runtime } from './agents/dsh/runtime.ts'
import { provideShellEnv } from './agents/dsh/shell-env.ts'
import { hostVersion } from './agents/dsh/version.ts'
import { accessOf, addressOf } from './agents/dsh/web.ts'
import { createKeys, type Keys } from './doors/http/access/keys.ts'
import { createHttp } from './doors/http/index.ts'
import { registerTools } from './doors/tools/index.ts'
import { createHive, type Hive } from './hive.ts'
import { Ledger } from './ledger/ledger.ts'
import { FORMAT } from './ledger/migrations.ts'
import { type LedgerFault, openLedger, openMemoryLedger } from './ledger/open.ts'

/** How often a hive that the disk keeps off looks whether it can start. */
export const START_AGAIN_MS = 2000

/** The dashboard's export, beside both `plugin/` and `dist/`. */
const OUT_DIR = fileURLToPath(new URL('../out', import.meta.url))

export type Started = {
  /** The hive, or why it is off. */
  hive: Hive | LedgerFault
  handler: RequestHandler
  /** Set where the disk keeps the hive off. It tells whether another start is worth trying. */
  mayStartNow?(): boolean
  dispose(): Promise<void>
}

function openIn(runtime: Runtime): Ledger | LedgerFault {
  const homePath = runtime.service('dshHomePath')
  if (homePath) return openLedger(homePath(LEDGER_FOLDER))
  return {
    state: 'unwritable',
    reason: 'This DSH does not say where its home is, so the ledger has no place. Start it with the dsh command.',
  }
}

function opensNow(runtime: Runtime): boolean {
  const ledger = openIn(runtime)
  if (ledger instanceof Ledger) ledger.close()
  return ledger instanceof Ledger || ledger.state !== 'unwritable'
}

/** The file is written while the hive is off too, so that `doctor` can say why, unless another host owns the home. */
function publishKeys(runtime: Runtime, ledger: Ledger | LedgerFault, warn: (text: string) => void): Keys {
  const url = addressOf(runtime)
  const ownsHome = ledger instanceof Ledger ? ledger.place !== undefined : ledger.state !== 'locked'
  const keys = createKeys(ownsHome ? runtime.service('dshHomePath')?.(LEDGER_FOLDER) : undefined)
  try {
    if (url) keys.publish(url)
  } catch (fault) {
    if (ledger instanceof Ledger) warn(`The command needs --url, as the address was not saved (${messageOf(fault)}).`)
  }
  return keys
}

type Nats = typeof import('./agents/nats/index.ts')

/** The code for several hosts, and the broker's client with it, is loaded only where `nats` is set. */
export const loadNats = async ({ nats }: Config): Promise<Nats | undefined> => nats && import('./agents/nats/index.ts')

type Needs = { runtime: Runtime; config: Config; configWatch: ConfigWatch; warn(text: string): void; loaded?: Nats }

export function start({ runtime, config, configWatch, warn, loaded }: Needs): Started {
  const { report } = runtime
  const host = createHost(runtime)
  const ledger = host.headless ? openMemoryLedger() : openIn(runtime)

  function startOn(open: Ledger): Hive | LedgerFault {
    try {
      // A headless run shares its home's settings, and must not take its host's name.
      const { nats } = config
      const network = nats && !host.headless ? loaded?.createNetwork({ ledger: open, nats, report }) : undefined
      return createHive({ host, ledger: open, config, network, report })
    } catch (fault) {
      report(fault)
      if (open.writeFault) return { state: 'unwritable', reason: `${open.writeFault} The hive then starts by itself.` }
      const reason = `Session Hive failed as it started (${messageOf(fault)}). Its ledger opened, and needs no restoring. Restart DSH; if it fails again, report the error that DSH printed.`
      return { state: 'failed', reason }
    }
  }

  const outcome = ledger instanceof Ledger ? startOn(ledger) : ledger
  const hive = 'reason' in outcome ? null : outcome
  const waitsForDisk = 'reason' in outcome && outcome.state === 'unwritable'
  if ('reason' in outcome) warn(`The hive is off. ${outcome.reason}`)
  const keys = publishKeys(runtime, ledger, warn)
  if (hive) provideShellEnv(runtime, hive.processes, keys.shellTokenOf)
  configWatch.follow(refused => {
    if (refused) warn(`DSH refused ${refused.file}, and runs on the old config. ${refused.cause}`)
    hive?.inbox.showConfig(refused)
  })
  const skippedTools = hive ? registerTools(host, hive, config) : []
  for (const { reason } of skippedTools) warn(reason)

  function ledgerHealth(): Health['ledger'] {
    if ('reason' in outcome) return outcome
    const reason = ledger instanceof Ledger ? ledger.writeFault : null
    return reason ? { state: 'unwritable', reason, format: FORMAT } : { state: 'ok', format: FORMAT }
  }

  const dshVersion = hostVersion()
  const health = async (): Promise<Health> => ({
    ok: hive !== null,
    version: manifest.version,
    hostName: hive?.hosts && config.nats?.host,
    scripted: process.env.SESSION_HIVE_SCRIPTED === '1',
    host: { version: dshVersion, url: addressOf(runtime), features: host.features(), presets: await host.presets() },
    ledger: ledgerHealth(),
    refusedConfig: configWatch.refused(),
    tools: hive ? config.tools.filter(tool => !skippedTools.some(({ name }) => name === tool)) : [],
    skippedTools,
    webhook: hive?.inbox.webhook?.status(),
    limits: { maxMessageBytes: config.maxMessageBytes, maxFileBytes: config.maxFileBytes, stallMs: config.stallMs },
  })
  const http = createHttp({ hive, health, config, outDir: OUT_DIR, access: accessOf(runtime), keys, report })

  return {
    hive: outcome,
    handler: http.handler,
    mayStartNow: waitsForDisk ? () => ledger instanceof Ledger || opensNow(runtime) : undefined,
    async dispose() {
      try {
        http.dispose()
        await hive?.dispose()
      } finally {
        if (ledger instanceof Ledger) ledger.close()
      }
    },
  }
}
