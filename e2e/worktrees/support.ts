import { execFileSync } from 'node:child_process'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { call, eventually, type TestHost, type TestSession } from '../support/index.ts'

const PERSON = ['-c', 'user.name=Person', '-c', 'user.email=person@example.com', '-c', 'commit.gpgsign=false']

export function repositoryAt(folder: string) {
  const git = (...args: string[]) =>
    execFileSync('git', [...PERSON, ...args], { cwd: folder, encoding: 'utf8' }).trimEnd()
  function write(changes: Record<string, string>) {
    for (const [path, text] of Object.entries(changes)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true })
      writeFileSync(join(folder, path), text)
    }
  }
  function commit(changes: Record<string, string>) {
    write(changes)
    git('add', '-A')
    git('commit', '-qm', 'By the person')
  }
  return {
    folder,
    git,
    write,
    commit,
    read: (path: string) => readFileSync(join(folder, path), 'utf8'),
    /** The hive's branches and worktrees. */
    leftovers: () => [
      ...git('branch', '--list', 'hive/*').split('\n').filter(Boolean),
      ...git('worktree', 'list').split('\n').slice(1),
    ],
  }
}

/** A new repository on `main` with one commit. */
export function repository(folder: string, files: Record<string, string> = { 'a.txt': 'a\n' }) {
  const repo = repositoryAt(folder)
  mkdirSync(folder, { recursive: true })
  repo.git('init', '-qb', 'main')
  repo.commit(files)
  return repo
}

export async function worker(host: TestHost, cwd: string, title: string): Promise<TestSession> {
  const session = await host.api.createSession({ cwd, title, worktree: true })
  return host.adopt(session.id, title, session.cwd)
}

export const shell = (command: string) => call('bash', { command, description: 'Change files' })

export const ended = (host: TestHost, id: string) =>
  eventually(async () => {
    const relay = await host.api.getRelay(id)
    return relay.endedAt ? relay : undefined
  })

/** Sends a person's task, in which the worker runs a command, and gives the ended relay. */
export async function task(host: TestHost, session: TestSession, command: string, options = {}) {
  session.script(shell(command), 'Done.')
  const { items } = await host.api.sendRelays({ to: [session.id], text: `Run: ${command}`, ...options })
  return ended(host, items[0].id)
}

export const reviewsOf = async (host: TestHost, session: TestSession) =>
  (await host.api.listInbox({ kind: 'review', session: session.id })).items
