// What the operating system tells about processes and their connections.

import { execFile } from 'node:child_process'
import { readdir, readFile, readlink } from 'node:fs/promises'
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

const OPEN_FILES = 32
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

async function readProcess(pid: string): Promise<ProcessInfo[]> {
  const stat = await readText(`/proc/${pid}/stat`)
  const [state, parent] = stat.slice(stat.lastIndexOf(')') + 2).split(' ')
  if (!state || state === 'Z') return []
  return [{ pid: Number(pid), parent: Number(parent), env: (await readText(`/proc/${pid}/environ`)).split('\0') }]
}

async function openFilesOf(pid: number): Promise<string[]> {
  const descriptors = await readdir(`/proc/${pid}/fd`).catch(orElse([]))
  return Promise.all(descriptors.map(fd => readlink(`/proc/${pid}/fd/${fd}`).catch(orElse(''))))
}

async function readSockets(): Promise<{ from: number; to: number; state?: string; inode?: string }[]> {
  const portOf = (address = ''): number => Number.parseInt(address.split(':')[1] ?? '', 16)
  const tables = await Promise.all([readText('/proc/net/tcp'), readText('/proc/net/tcp6')])
  return tables
    .flatMap(table => table.split('\n'))
    .map(line => line.trim().split(/\s+/))
    .map(fields => ({ from: portOf(fields[1]), to: portOf(fields[2]), state: fields[3], inode: fields[9] }))
}

/** Linux. */
export const procfs: System = {
  async list() {
    const pids = (await readdir('/proc')).filter(name => /^\d+$/.test(name))
    const found: ProcessInfo[] = []
    while (pids.length > 0) found.push(...(await Promise.all(pids.splice(0, OPEN_FILES).map(readProcess))).flat())
    return found
  },

  async holderOf({ client, server }, pids) {
    const holders = new Map<string, number>()
    for (const pid of pids) for (const file of await openFilesOf(pid)) holders.set(file, pid)
    // Sockets are read last: a client that is still there was there while its files were read.
    const isClient = ({ from, to }: { from: number; to: number }): boolean => from === client && to === server
    let sockets = await readSockets()
    // The kernel can skip a row while others come and go.
    if (!sockets.some(isClient)) sockets = await readSockets()
    const held = sockets.filter(socket => isClient(socket) && socket.inode !== '0')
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
