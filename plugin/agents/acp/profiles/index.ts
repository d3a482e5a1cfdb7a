import { basename } from 'node:path'
import type { Config } from '../../../../lib/contract/config.ts'
import type { BuiltInAgent } from '../../../../lib/contract/vocabulary.ts'
import { claude } from './claude.ts'
import { codex } from './codex.ts'
import { opencode } from './opencode.ts'
import type { Profile } from './profile.ts'

const PROFILES: Record<BuiltInAgent, Profile> = { claude, codex, opencode }

/** An agent by its name: what to run, and what is known of it. */
export type Program = Profile & { name: string; env: Record<string, string> }

/** An entry of the `agents` config is one of the known programs if it has that one's name, or runs its command. */
export function programOf({ agents }: Config, name: string): Program {
  const { command = [], env = {} } = agents[name] ?? {}
  const runs = (profile: Profile): boolean => command.some(word => basename(word) === profile.command[0])
  const [, known] = Object.entries(PROFILES).find(([each, profile]) => each === name || runs(profile)) ?? []
  return { setup: async () => ({}), command, ...known, ...(command.length > 0 && { command }), name, env }
}

/** Splits a model's name as the program gives it. */
export function routeTo({ name, namesProviders }: Program, named: string): { provider: string; model: string } {
  const [, provider = name, model = named] = (namesProviders && /^([^/]+)\/(.+)$/.exec(named)) || []
  return { provider, model }
}
