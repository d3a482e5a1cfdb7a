// Whose process is this? A mark in the environment passes to all that a process starts, also through `nohup`.

import { createHash, randomUUID } from 'node:crypto'
import { realpathSync, statSync } from 'node:fs'
import type { Socket } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import { coalesce } from '../ledger/coalesce.ts'
import { type ProcessInfo, type System, thisSystem } from './system.ts'

/** DSH lets a plugin add only `DSH_` names to a shell, and agents drop names with KEY, SECRET or TOKEN in them. */
export const OWNER_VARIABLE = 'DSH_HIVE_OWNER'

/** DSH's persistent shells take no variables from plugins. They inherit this one, and have `DSH_SESSION_ID`. */
export const HOST_VARIABLE = 'SESSION_HIVE_HOST'

const GRACE_MS = 2000
const GIVE_UP_MS = 10_000
const POLL_MS = 50

export type Owner = {
  /** A session's shell, a check or `setup`, or an agent that the hive started. */
  kind: 'shell' | 'check' | 'agent'
  /** The participant that its calls to the API count as. With none, it may change nothing. */
  sessionId?: string | undefined
  /** Tells one check, one start of an agent or one subagent from another. */
  runId?: string | undefined
}

export type Processes = {
  /** The same after a restart, and different for every other hive. */
  readonly hostId: string
  /** Variables to add to the environment of a process as it is started. */
  mark(owner: Owner): Record<string, string>
  /** Null where no marked process holds the other end, and `gone` where it was closed before that could be told. */
  ownerOfConnection(socket: Socket): Promise<Owner | null | 'gone'>
  /** Ends the processes of the owners that match, those from before a restart too: SIGTERM, then SIGKILL. */
  end(matches: (owner: Owner) => boolean): Promise<void>
}

/** One process owns a ledger's folder at a time. The inode tells it from a folder of the same path in a container. */
function hostIdOf(folder: string): string {
  const { ino } = statSync(folder)
  return createHash('sha256')
    .update(`${ino} ${realpathSync(folder)}`)
    .digest('hex')
    .slice(0, 24)
}

const variableOf = ({ env }: ProcessInfo, name: string): string | undefined =>
  env.find(entry => entry.startsWith(`${name}=`))?.slice(name.length + 1)

const isLocal = ({ remoteAddress = '', localAddress }: Socket): boolean =>
  remoteAddress === localAddress || /^(::ffff:)?127\./.test(remoteAddress)

/** False where the process has ended, or is another user's. */
function signal(pid: number, name: NodeJS.Signals): boolean {
  try {
    return process.kill(pid, name)
  } catch {
    return false
  }
}

/** `folder` is the ledger's. A hive with none, as in a headless run, knows only the processes of this start. */
export function createProcesses(folder?: string, system: System = thisSystem): Processes {
  const hostId = folder ? hostIdOf(folder) : randomUUID()
  const list = coalesce(system.list)
  let mayHaveAny = folder !== undefined

  function markOf(info: ProcessInfo): Owner | undefined {
    const [host, kind, sessionId, runId] = variableOf(info, OWNER_VARIABLE)?.split(':') ?? []
    if (host === hostId) {
      const decoded = (part = ''): string | undefined => Buffer.from(part, 'base64url').toString() || undefined
      return { kind: kind as Owner['kind'], sessionId: decoded(sessionId), runId: decoded(runId) }
    }
    const isPersistentShell = variableOf(info, HOST_VARIABLE) === hostId && variableOf(info, 'DSH_PTY_SESSION_ID')
    return isPersistentShell ? { kind: 'shell', sessionId: variableOf(info, 'DSH_SESSION_ID') } : undefined
  }

  /** A process with no mark of this hive belongs to whoever owns its parent. */
  function ownersOf(all: ProcessInfo[]): Map<number, Owner> {
    const byPid = new Map(all.map(info => [info.pid, info]))
    const owners = new Map<number, Owner | undefined>()
    // The host and what started it are nobody's, even if a session's shell restarted the host.
    for (let pid = process.pid; !owners.has(pid); pid = byPid.get(pid)?.parent ?? pid) owners.set(pid, undefined)
    function ownerOf(pid: number): Owner | undefined {
      const info = byPid.get(pid)
      if (info && !owners.has(pid)) {
        owners.set(pid, undefined)
        owners.set(pid, markOf(info) ?? ownerOf(info.parent))
      }
      return owners.get(pid)
    }
    return new Map(all.flatMap(({ pid }) => (ownerOf(pid) ? [[pid, ownerOf(pid) as Owner]] : [])))
  }

  return {
    hostId,

    mark({ kind, sessionId = '', runId = '' }) {
      mayHaveAny = true
      const ids = [sessionId, runId].map(id => Buffer.from(id).toString('base64url'))
      return { [OWNER_VARIABLE]: [hostId, kind, ...ids].join(':') }
    },

    async ownerOfConnection(socket) {
      const { remotePort: client, localPort: server } = socket
      // A connection that was reset has no far end, and one that is not TCP has no port at all.
      if (!client || !server) return server || socket.destroyed ? 'gone' : null
      if (!isLocal(socket)) return null
      const owners = ownersOf(await list())
      const holder = await system.holderOf({ client, server }, [...owners.keys()])
      return typeof holder === 'number' ? (owners.get(holder) ?? null) : holder
    },

    async end(matches) {
      const began = performance.now()
      let signalled = new Set<number>()
      while (mayHaveAny) {
        const all = await list()
        const owners = ownersOf(all)
        const waited = performance.now() - began
        // A process that was known only by its parent stays known once that parent has ended.
        const left = all
          .map(({ pid }) => pid)
          .filter(pid => signalled.has(pid) || (owners.has(pid) && matches(owners.get(pid) as Owner)))
          .filter(pid => (waited > GRACE_MS ? signal(pid, 'SIGKILL') : signalled.has(pid) || signal(pid, 'SIGTERM')))
        if (left.length === 0) return
        // One that is stuck in the kernel ends by itself once it comes out.
        if (waited > GIVE_UP_MS) return
        signalled = new Set(left)
        await sleep(POLL_MS)
      }
    },
  }
}
