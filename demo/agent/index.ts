import { join } from 'node:path'
import { urlFor } from '../model/index.ts'

export type AgentEntry = { command: string[]; env: Record<string, string> }

/** An entry for the `agents` setting. The scripted model knows its requests as those of the session `name`. */
export const scriptedAgent = (modelUrl: string, name: string, env: Record<string, string> = {}): AgentEntry => ({
  command: [process.execPath, join(import.meta.dirname, 'scripted-agent.ts')],
  env: { MODEL_URL: urlFor(modelUrl, name), STATE: '{state}', ...env },
})
