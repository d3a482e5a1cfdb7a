// The hosts on this machine that the command may enter with no set-up.

import { readFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import {
  ADDRESS_FILE,
  type AddressFile,
  INHERITED_HOME,
  LEDGER_FOLDER,
  SHELL_TOKEN,
  SHELL_URL,
} from '../lib/contract/address.ts'

export type LocalHost = { url: string; token: string | undefined }

function hostOfHome(env: NodeJS.ProcessEnv): LocalHost[] {
  const home = (env.DSH_HOME?.trim() || env[INHERITED_HOME] || '~/.dsh').replace(/^~(?=$|[\\/])/, homedir)
  try {
    const { url, key, pid }: AddressFile = JSON.parse(readFileSync(join(home, LEDGER_FOLDER, ADDRESS_FILE), 'utf8'))
    // It throws once the host has ended. Whoever has its port now must not get the key.
    process.kill(pid, 0)
    return [{ url: new URL(url).origin, token: key }]
  } catch {
    return []
  }
}

/** The host whose session runs this shell, then the one that runs on DSH's home. */
export function localHosts(env = process.env): LocalHost[] {
  const url = env[SHELL_URL]
  return [...(url ? [{ url, token: env[SHELL_TOKEN] }] : []), ...hostOfHome(env)]
}
