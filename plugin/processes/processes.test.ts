import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdtempSync, rmSync } from 'node:fs'
import { createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { createProcesses, HOST_VARIABLE } from './index.ts'
import { procfs, psAndLsof } from './system.ts'

function folder() {
  const path = mkdtempSync(join(tmpdir(), 'session-hive-'))
  onTestFinished(() => rmSync(path, { recursive: true }))
  return path
}

/** Runs a script that prints the id of a process, and gives that id. */
async function start(script, env) {
  const shell = spawn('sh', ['-c', script], { env: { ...process.env, ...env } })
  const pid = Number(String((await once(shell.stdout, 'data'))[0]))
  onTestFinished(() => {
    try {
      process.kill(pid, 'SIGKILL')
    } catch {}
  })
  return pid
}

async function connectFrom(env, prefix = '') {
  const server = createServer({ allowHalfOpen: true }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const accepted = once(server, 'connection')
  const client = `require('net').connect(${server.address().port}, '127.0.0.1').on('error', () => {})`
  const pid = await start(`${prefix} "${process.execPath}" -e "${client}" & echo $!; wait`, env)
  const [socket] = await accepted
  onTestFinished(() => void server.close() || void socket.destroy())
  return { socket, pid }
}

const systems = [
  { name: '/proc', system: procfs, available: process.platform === 'linux' },
  { name: 'ps and lsof', system: psAndLsof, available: ['/usr/bin/lsof', '/usr/sbin/lsof'].some(existsSync) },
]

describe.each(systems.filter(({ available }) => available))('through $name', ({ system }) => {
  const alive = async (...pids) => {
    const all = await system.list()
    return pids.map(pid => all.some(info => info.pid === pid))
  }
  const DETACHED = 'nohup sleep 60 >/dev/null 2>&1 & echo $!'

  test("ending an owner's processes takes the detached and the stubborn, after a restart too, and nobody else's", async () => {
    const home = folder()
    const [hive, other] = [createProcesses(home, system), createProcesses(folder(), system)]
    const owner = { kind: 'shell', sessionId: 'a: 会话' }
    const persistent = { DSH_SESSION_ID: 'b', DSH_PTY_SESSION_ID: '1' }
    const own = [
      await start(DETACHED, hive.mark(owner)),
      await start(`env -i sh -c 'trap "" TERM; echo $$; exec sleep 60' & wait`, hive.mark(owner)),
      await start(DETACHED, { ...persistent, [HOST_VARIABLE]: hive.hostId }),
    ]
    const others = [
      await start(DETACHED, hive.mark({ kind: 'shell', sessionId: 'c' })),
      await start(DETACHED, other.mark(owner)),
      await start(DETACHED, { ...persistent, [HOST_VARIABLE]: other.hostId }),
    ]

    await createProcesses(home, system).end(({ sessionId }) => [owner.sessionId, 'b'].includes(sessionId))
    expect(await alive(...own)).toEqual([false, false, false])
    expect(await alive(...others)).toEqual([true, true, true])
  }, 20_000)

  test("a connection is its process's owner's, until it is closed", async () => {
    const hive = createProcesses(folder(), system)
    const owner = { kind: 'check', runId: 'one' }
    const marked = await connectFrom(hive.mark(owner), 'env -i')
    const foreign = await connectFrom(createProcesses().mark(owner))
    expect(await hive.ownerOfConnection(marked.socket)).toEqual(owner)
    expect(await hive.ownerOfConnection(foreign.socket)).toBeNull()

    process.kill(marked.pid, 'SIGKILL')
    await once(marked.socket.resume(), 'end')
    expect(await hive.ownerOfConnection(marked.socket)).toBe('gone')
  }, 20_000)
})
