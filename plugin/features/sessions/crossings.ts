import type { Config } from '../../../lib/contract/config.ts'
import { HiveError } from '../../../lib/contract/errors.ts'
import type { HostServices } from '../../agents/dsh/host.ts'
import type { AgentRegistry } from '../../core/agent-registry.ts'
import { isWider } from '../../core/permissions.ts'
import type { Ledger } from '../../ledger/ledger.ts'
import type { Crossing } from '../../ledger/relays.ts'
import { worktreesOf } from '../worktrees/tables.ts'
import type { Address } from './types.ts'

type Needs = { host: HostServices; agents: AgentRegistry; ledger: Ledger; config: Config }

/** Refuses where no person could allow it: the setting forbids it, or the run is headless. */
export function workspaceCrossing({ host, config }: Needs, source: string, destination: string): Crossing {
  const facts = `The target works in ${destination}, and you work in ${source}.`
  if (config.allowCrossWorkspace === false) {
    throw new HiveError(
      'CROSS_WORKSPACE',
      `${facts} allowCrossWorkspace is false, so pick a session in your workspace.`,
    )
  }
  if (host.headless) {
    throw new HiveError(
      'CROSS_WORKSPACE',
      `${facts} A headless run has no person to allow that (allowCrossWorkspace), so pick a session in your workspace.`,
    )
  }
  return { kind: 'workspace', source, destination }
}

/** The boundaries between two sessions that a person must allow a relay to cross. */
export async function crossingsBetween(needs: Needs, sender: Address, target: Address): Promise<Crossing[]> {
  const { host, agents, ledger, config } = needs
  const hasAuthority = (): boolean =>
    config.allowCrossWorkspace === true &&
    (agents.personTyped(sender.id, target.id) || ledger.relays.hasSent(target.id, sender.id))
  const source = worktreesOf(ledger).projectOf(sender.cwd)
  // Another host is another project, and checks the permissions of its own sessions.
  const destination = target.host ? `${target.host}:${target.cwd}` : worktreesOf(ledger).projectOf(target.cwd)
  const crossings = source === destination || hasAuthority() ? [] : [workspaceCrossing(needs, source, destination)]
  if (agents.runsElsewhere(target.id)) return crossings
  if (!isWider(await agents.permissionsOf(target.id), await agents.permissionsOf(sender.id))) return crossings
  if (host.headless) {
    throw new HiveError(
      'WIDER_PERMISSIONS',
      'The target has wider permissions than you, and a headless run has no person to allow that. Pick another session.',
    )
  }
  return [...crossings, { kind: 'permissions', source: sender.id, destination: target.id }]
}
