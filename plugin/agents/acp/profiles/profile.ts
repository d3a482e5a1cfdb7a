// What the hive must know of one program, beyond the protocol.

import { readFile } from 'node:fs/promises'
import type { Tokens } from '../usage.ts'

export type Env = Record<string, string | undefined>

export type SetupContext = {
  /** The person's home folder. */
  home: string
  /** The host's variables, with those of the agent's config over them. */
  env: Env
  /** The one folder outside its workspace that this session may write. */
  state: string
  /** The model that was asked for. */
  model: string | null
  /** Whether this start has no task, and is only there to renew the login. */
  renewing: boolean
}

/** How one start of the program is set up. Paths in `links` and `files` are relative to the state folder. */
export type Setup = {
  env?: Env
  args?: string[]
  /** The person's own config. It is linked in where it exists, and stays read-only. */
  links?: Record<string, string>
  files?: Record<string, string>
  /** A glob of the files that it is slow to set up in an empty state folder, such as its databases. */
  reusable?: string
  /** The folder of the person's config, which no workspace may contain. */
  configFolder?: string
  /** The file with the person's login. `link` is where the program looks for it, if that is in the state folder. */
  login?: { path: string; link?: string; renewable: boolean }
  /** Whether it gets this variable of the host's, though the name looks like a secret's. */
  needsSecret?(name: string): boolean
  /** The `_meta` of a new or resumed session. */
  meta?: Record<string, unknown>
  /** The mode in which it asks nothing about what the sandbox already decides. */
  mode?: string
  /** Whether this model would be the program's own choice of a service, and not the person's. */
  isFallback?(model: string): boolean
  /** Hears every notification. */
  hear?(method: string, params: unknown): void
  /** What the session has used so far, for a program that tells more than the protocol does. */
  usedSoFar?(sessionId: string): Promise<Tokens | undefined>
  /** The model that is really called, where the session's own setting is an alias. */
  model?(): string | undefined
  /** Whether the last prompt failed, for a program that gives its errors as ordinary text. Asking resets it. */
  takeFailure?(): boolean
  /** The HTTP status behind the last failure, where the error leaves it out. */
  failureStatus?(sessionId: string): Promise<number | undefined>
}

export type Profile = {
  command: string[]
  /** Commands for a person. */
  install?: string
  logIn?: string
  /** Whether its models are named `<provider>/<model>`. */
  namesProviders?: boolean
  setup(context: SetupContext): Promise<Setup>
}

/** The text of config files, of which any may be missing. */
export async function readConfigs(...paths: (string | undefined)[]): Promise<string> {
  const texts = await Promise.all(paths.map(path => (path ? readFile(path, 'utf8').catch(() => '') : '')))
  return texts.join('\n')
}

/** Whether a config names this variable. `API_KEY` is not named by one that says `MY_API_KEY`. */
export const namesVariable = (config: string, name: string): boolean => config.split(/\W+/).includes(name)

export const linksTo = (folder: string, under: string, names: string[]): Record<string, string> =>
  Object.fromEntries(names.map(name => [`${under}/${name}`, `${folder}/${name}`]))
