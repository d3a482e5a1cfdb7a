// What the operating system tells about processes and their connections.

import { execFile } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { readdir, readFile, readlink } from 'node:fs/promises'
import { setImmediate as yieldToHost } from 'node:timers/promises'
import { promisify } from 'node:util'

/** `env` has `NAME=value` entries. It is empty for a process of another user. */
export type ProcessInfo = { pid: number; parent: number; env: string[] }

/** The two ends of a connection within this machine. */
export type Ports = { client: number; server: number }

export type System = {
  /** All that are alive. */
  list(): Promise<ProcessInfo[]>
  /** Which of `pids` holds the client's end: null for none of them, and `gone` if the client has closed it. */
  holderOf(ports: Ports, pids: number[]): Promise<number | null | 'gone'>
}

const BATCH = 64
const KERNEL_THREAD = 0x20_0000
const ESTABLISHED = '01'
const ENDED_OR_FOREIGN = new Set(['ENOENT', 'ESRCH', 'EACCES', 'EPERM'])

/** Any other fault is thrown, so that a failed look-up never passes for "no such process". */
const orElse =
  <Value>(value: Value) =>
  (error: NodeJS.ErrnoException): Value => {
    if (ENDED_OR_FOREIGN.has(error.code ?? '')) return value
    throw error
  }

const readText = (path: string): Promise<string> => readFile(path, 'latin1').catch(orElse(''))

/** Read on this thread, as the kernel answers from memory. An environment may be swapped out, and is not. */
function readStat(pid: string): string {
  try {
    return readFileSync(`/proc/${pid}/stat`, 'latin1')
  } catch (error) {
    return orElse('')(error as NodeJS.ErrnoException)
  }
}

/** A process's environment changes only with its program, which moves it. So each is read once. */
const environments = new Map<string, { identity: string; env: string[] }>()

async function readProcess(pid: string): Promise<ProcessInfo[]> {
  const stat = readStat(pid)
  const nameEnd = stat.lastIndexOf(')') + 2
  const fields = stat.slice(nameEnd).split(' ')
  const field = (numberInManual: number): number => Number(fields[numberInManual - 3])
  if (!stat || fields[0] === 'Z' || field(9) & KERNEL_THREAD) return []
  const [startTime, envStart, envEnd] = [field(22), field(50), field(51)]
  const identity = [stat.slice(0, nameEnd), startTime, envStart, envEnd].join()
  let known = environments.get(pid)
  if (!envStart || known?.identity !== identity) {
    known = { identity, env: (await readText(`/proc/${pid}/environ`)).split('\0') }
    environments.set(pid, known)
  }
  return [{ pid: Number(pid), parent: field(4), env: known.env }]
}

async function openFilesOf(pid: number): Promise<string[]> {
  const descriptors = await readdir(`/proc/${pid}/fd`).catch(orElse([]))
  return Promise.all(descriptors.map(fd => readlink(`/proc/${pid}/fd/${fd}`).catch(orElse(''))))
}

type SocketRow = { from: number; to: number; state?: string; inode?: string }

/** Reads the tables until one has the wanted row, as each costs the kernel milliseconds. */
async function readSockets(isWanted: (socket: SocketRow) => boolean): Promise<SocketRow[]> {
  const portOf = (address = ''): number => Number.parseInt(address.split(':')[1] ?? '', 16)
  const sockets: SocketRow[] = []
  for (const table of ['/proc/net/tcp', '/proc/net/tcp6']) {
    for (const line of (await readText(table)).split('\n')) {
      const fields = line.trim().split(/\s+/)
      sockets.push({ from: portOf(fields[1]), to: portOf(fields[2]), state: fields[3], inode: fields[9] })
    }
    if (sockets.some(isWanted)) break
  }
  return sockets
}

/** Linux. */
export const procfs: System = {
  async list() {
    const pids = (await readdir('/proc')).filter(name => /^\d+$/.test(name))
    const found: ProcessInfo[] = []
    for (const ended of new Set(environments.keys()).difference(new Set(pids))) environments.delete(ended)
    while (pids.length > 0) {
      found.push(...(await Promise.all(pids.splice(0, BATCH).map(readProcess))).flat())
      await yieldToHost()
    }
    return found
  },

  async holderOf({ client, server }, pids) {
    const holders = new Map<string, number>()
    for (const pid of pids) for (const file of await openFilesOf(pid)) holders.set(file, pid)
    // Sockets are read last, so a client that has its inode still was open while the files were read.
    const isClient = ({ from, to, inode }: SocketRow): boolean => from === client && to === server && inode !== '0'
    let sockets = await readSockets(isClient)
    // The kernel can skip a row while others come and go.
    if (!sockets.some(isClient)) sockets = await readSockets(isClient)
    const held = sockets.filter(isClient)
    if (held.length > 0) return held.map(({ inode }) => holders.get(`socket:[${inode}]`)).find(Boolean) ?? null
    // Under WSL a client on loopback may be a program of Windows, and the table may be empty.
    const served = sockets.filter(({ from }) => from === server)
    return served.length === 0 || served.some(({ to, state }) => to === client && state === ESTABLISHED) ? null : 'gone'
  },
}

const outputOf = async (program: string, ...args: string[]): Promise<string> =>
  (await promisify(execFile)(program, args, { maxBuffer: Number.POSITIVE_INFINITY })).stdout

/** macOS. */
export const psAndLsof: System = {
  async list() {
    const lines = (await outputOf('/bin/ps', 'axeww', '-o', 'pid=,ppid=,state=,command=')).trim().split('\n')
    return lines.flatMap(line => {
      const [pid, parent, state, ...env] = line.trim().split(/\s+/)
      return state?.startsWith('Z') ? [] : [{ pid: Number(pid), parent: Number(parent), env }]
    })
  },

  async holderOf({ client, server }, pids) {
    const lsof = process.platform === 'darwin' ? '/usr/sbin/lsof' : 'lsof'
    const listed = await outputOf(lsof, '-nPw', `-iTCP:${client}`, '-sTCP:ESTABLISHED', '-Fpn').catch(error => {
      // lsof exits with 1 where it finds nothing.
      if (error.code === 1) return String(error.stdout)
      throw error
    })
    const holding = (from: number, to: number): number[] =>
      listed
        .split(/^p/m)
        .filter(files => new RegExp(`:${from}->.*:${to}$`, 'm').test(files))
        .map(files => Number.parseInt(files, 10))
    // A client of another user is not listed, so the server's end tells whether the connection is open.
    return holding(client, server).find(pid => pids.includes(pid)) ?? (holding(server, client)[0] ? null : 'gone')
  },
}

const unknown: System = { list: async () => [], holderOf: async () => null }

export const thisSystem: System = { linux: procfs, darwin: psAndLsof }[process.platform as string] ?? unknown
