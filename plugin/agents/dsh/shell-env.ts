// What DSH's shells are told of the hive: where it is, how to get in, and whose processes they start.

import { INHERITED_HOME, SHELL_TOKEN, SHELL_URL } from '../../../lib/contract/address.ts'
import { HOST_VARIABLE, OWNER_VARIABLE, type Processes } from '../../processes/index.ts'
import { isSubagent, rootOf } from './events.ts'
import { PLUGIN } from './messages.ts'
import type { Runtime } from './runtime.ts'
import { addressOf } from './web.ts'

const VARIABLES = {
  [SHELL_URL]: { description: "Session Hive's address. The session-hive command uses it." },
  [SHELL_TOKEN]: { description: 'A bearer token for Session Hive that counts as this session.' },
  [OWNER_VARIABLE]: { description: 'Marks the processes of this session.' },
}

export function provideShellEnv(runtime: Runtime, processes: Processes, tokenOf: (sessionId: string) => string): void {
  // These two stay when the plugin unloads, as a persistent shell may start during a reload.
  process.env[HOST_VARIABLE] = processes.hostId
  const home = runtime.service('dshHomePath')?.('.')
  if (home) process.env[INHERITED_HOME] = home

  runtime.service('shellEnv')?.register({
    name: PLUGIN,
    variables: VARIABLES,
    resolve({ agent }) {
      if (!agent) return {}
      const root = isSubagent(agent.session) ? rootOf(runtime, agent.session) : null
      const url = addressOf(runtime)
      return {
        ...processes.mark({ kind: 'shell', sessionId: root?.sessionId ?? agent.id, runId: root?.workId }),
        ...(url && { [SHELL_URL]: url, [SHELL_TOKEN]: tokenOf(agent.id) }),
      }
    },
  })
}
