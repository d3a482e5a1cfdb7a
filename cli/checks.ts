import type { Health } from '../lib/api/index.ts'
import type { HostFeature } from '../lib/contract/health.ts'

/** `fail`: the hive cannot do its job. `warn`: a part of it is off. */
export type Check = { name: string; status: 'ok' | 'warn' | 'fail'; detail: string }

const SEAMS: Record<Exclude<HostFeature, 'login'>, string> = {
  wake: 'Cold sessions wake for their mail.',
  create: 'Sessions can be created.',
  archive: 'Sessions can be archived.',
  history: 'Session logs can be read.',
  approvals: "DSH's approvals can be answered from the inbox.",
  questions: "DSH's questions can be answered from the inbox.",
  background: 'Replies wait for subagents and background jobs.',
  brake: 'DSH has asked before every model step so far, so limits can park a running turn.',
}

const UNKNOWN_TO_PLUGIN = {
  on: false,
  reason: 'The plugin is older than this command, and lacks it. Upgrade the plugin.',
}

function ledgerCheck({ ok, ledger }: Health): Check {
  if (ok && ledger.state === 'ok') return { name: 'ledger', status: 'ok', detail: `Open, format ${ledger.format}.` }
  return { name: 'ledger', status: 'fail', detail: ledger.reason ?? "The hive is off. DSH's log says why." }
}

function configChecks({ refusedConfig }: Health): Check[] {
  if (!refusedConfig) return []
  const detail = `DSH refused ${refusedConfig.file}, and runs on the old config: ${refusedConfig.cause}. Correct the file and save it.`
  return [{ name: 'config', status: 'fail', detail }]
}

function accessCheck({ host }: Health, needsToken: boolean): Check {
  const detail = needsToken
    ? `A request needs the token${host.features.login.on ? " or DSH's login" : ''}.`
    : 'Any local program but an agent\'s acts as you, as with DSH itself. Set "token" to require one.'
  return { name: 'access', status: 'ok', detail }
}

function toolChecks({ skippedTools }: Health): Check[] {
  if (skippedTools.length === 0) return [{ name: 'tools', status: 'ok', detail: 'No other plugin holds their names.' }]
  return skippedTools.map(({ name, reason }) => ({ name: `tool ${name}`, status: 'warn', detail: reason }))
}

function webhookChecks({ webhook }: Health): Check[] {
  if (!webhook) return []
  const { host, format, last } = webhook
  const receiver = `${host} (${format} format)`
  if (last?.ok === false) {
    const detail = `The last message to ${receiver} failed: ${last.reason}. Check "webhookUrl", "webhookFormat" and "webhookSecret".`
    return [{ name: 'webhook', status: 'warn', detail }]
  }
  const detail = last
    ? `${receiver} took the last message.`
    : `Nothing was sent to ${receiver} yet. Try --test-webhook.`
  return [{ name: 'webhook', status: 'ok', detail }]
}

/** What the host's own report says, as checks. */
export function checksOf(health: Health, own: { version: string; needsToken: boolean }): Check[] {
  const seams = Object.entries(SEAMS).map(([name, works]): Check => {
    const { on, reason } = health.host.features[name as HostFeature] ?? UNKNOWN_TO_PLUGIN
    return on
      ? { name, status: 'ok', detail: works }
      : { name, status: 'warn', detail: reason ?? 'This host lacks it.' }
  })
  const version: Check =
    health.version === own.version
      ? {
          name: 'version',
          status: 'ok',
          detail: `The plugin and this command are both ${own.version}${health.host.version ? `, on DSH ${health.host.version}` : ''}.`,
        }
      : {
          name: 'version',
          status: 'warn',
          detail: `The plugin is ${health.version} and this command is ${own.version}. Use the command that came with the plugin.`,
        }
  const model: Check[] = health.scripted
    ? [{ name: 'model', status: 'warn', detail: 'A script stands in for the model.' }]
    : []
  return [
    version,
    ledgerCheck(health),
    ...configChecks(health),
    accessCheck(health, own.needsToken),
    ...seams,
    ...toolChecks(health),
    ...webhookChecks(health),
    ...model,
  ]
}
