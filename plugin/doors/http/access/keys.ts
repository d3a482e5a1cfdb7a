// Credentials that need no set-up: the person's key, which lies in DSH's home, and a token for each session's shell.

import { createHash, createHmac, randomBytes, timingSafeEqual } from 'node:crypto'
import { readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Context } from 'hono'
import { ADDRESS_FILE, type AddressFile } from '../../../../lib/contract/address.ts'

const SHELL_TOKEN_PREFIX = 'hive_shell_'

export type Keys = {
  isPersons(token: string): boolean
  shellTokenOf(sessionId: string): string
  /** The session whose shell was given this token. */
  shellOf(token: string): string | undefined
  /** Tells the person's command where the host is, and gives it the key. */
  publish(url: string): void
}

const digestOf = (text: string): Buffer => createHash('sha256').update(text).digest()

/** Digests have one length, so not even the secret's length shows in the time that this takes. */
export const isSecret = (given: string, secret: string): boolean => timingSafeEqual(digestOf(given), digestOf(secret))

export const bearerOf = (c: Context): string | undefined =>
  c.req
    .header('authorization')
    ?.match(/^bearer (.*)/i)?.[1]
    ?.trim()

function storedKey(path: string): string | undefined {
  try {
    return /^[\da-f]{64}$/.exec(JSON.parse(readFileSync(path, 'utf8')).key)?.[0]
  } catch {
    return undefined
  }
}

/** The key of the last start is kept, so that a command which waits through a restart still gets in. */
export function createKeys(folder?: string): Keys {
  const path = folder && join(folder, ADDRESS_FILE)
  const key = (path && storedKey(path)) || randomBytes(32).toString('hex')

  function shellTokenOf(sessionId: string): string {
    const signature = createHmac('sha256', key).update(sessionId).digest('base64url')
    return `${SHELL_TOKEN_PREFIX}${Buffer.from(sessionId).toString('base64url')}.${signature}`
  }

  return {
    isPersons: token => isSecret(token, key),
    shellTokenOf,
    shellOf(token) {
      if (!token.startsWith(SHELL_TOKEN_PREFIX)) return undefined
      const sessionId = Buffer.from(token.slice(SHELL_TOKEN_PREFIX.length, token.indexOf('.')), 'base64url').toString()
      return isSecret(token, shellTokenOf(sessionId)) ? sessionId : undefined
    },
    publish(url) {
      if (!path) return
      writeFileSync(`${path}.new`, JSON.stringify({ url, key, pid: process.pid } satisfies AddressFile), {
        mode: 0o600,
      })
      renameSync(`${path}.new`, path)
    },
  }
}
