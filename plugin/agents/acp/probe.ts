// Starts an agent with no task and no prompt: to see whether it could work, or to have it renew its login.

import { randomUUID } from 'node:crypto'
import { existsSync } from 'node:fs'
import { rm, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { AgentClient } from './client.ts'
import type { LaunchNeeds } from './launch.ts'
import type { Program } from './profiles/index.ts'
import type { Setup } from './profiles/profile.ts'
import { keepAsTemplate } from './state.ts'

const OPEN_MS = 60_000
const RENEW_MS = 10_000
const POLL_MS = 200

export type ProbeNeeds = LaunchNeeds & { config: { stallMs: number }; stateRoot: string }

type Probe = { program: Program; model?: string | null; renewing?: boolean }

async function withSession<Result>(
  needs: ProbeNeeds,
  { program, model = null, renewing }: Probe,
  use: (client: AgentClient) => Promise<Result>,
): Promise<Result> {
  const state = join(needs.stateRoot, `probe-${randomUUID().slice(-12)}`)
  const spec = { program, model, renewing, state, cwd: join(state, 'tmp'), readOnly: true }
  let client: AgentClient | undefined
  const waitMs = Math.min(OPEN_MS, needs.config.stallMs)
  const timer = setTimeout(() => client?.abandon(`did not answer within ${waitMs / 1000} s.`), waitMs)
  try {
    client = await AgentClient.start(needs, spec)
    await client.initialize()
    await client.open(null, [])
    const result = await use(client)
    await client.close()
    await keepAsTemplate(state, program.name, client.setup)
    return result
  } finally {
    clearTimeout(timer)
    await client?.close()
    await rm(state, { recursive: true, force: true })
  }
}

/** Rejects with an `AgentFailure` where a task would fail before its first step. Gives the model that it would call, if it says. */
export const probe = (needs: ProbeNeeds, program: Program, model: string | null): Promise<string | undefined> =>
  withSession(needs, { program, model }, client => client.assertLoggedIn().then(() => client.model))

const renewals = new Map<string, Promise<void>>()

/**
 * A worker cannot write the person's login, so it cannot renew one that has expired. This start can, and does so by
 * itself. Gives false where there is no such login.
 */
export async function renewLogin(needs: ProbeNeeds, program: Program, { login }: Setup): Promise<boolean> {
  // On macOS the login may be in the keychain.
  if (!login?.renewable || (!existsSync(login.path) && process.platform !== 'darwin')) return false
  const { path } = login
  const changedAt = async (): Promise<number | undefined> => (await stat(path).catch(() => undefined))?.mtimeMs

  async function renew(): Promise<void> {
    const before = await changedAt()
    await withSession(needs, { program, renewing: true }, async () => {
      for (let waited = 0; waited < RENEW_MS && (await changedAt()) === before; waited += POLL_MS) await sleep(POLL_MS)
    })
  }

  const renewal = renewals.get(path) ?? renew().finally(() => renewals.delete(path))
  renewals.set(path, renewal)
  return renewal.then(
    () => true,
    () => false,
  )
}
