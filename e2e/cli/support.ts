import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { eventually } from '../support/index.ts'

const COMMAND = join(import.meta.dirname, '../../dist/cli.mjs')

type Target = { url: string }
type Options = { env?: Record<string, string>; stdin?: string; cwd?: string }

/** Runs a Node program against a host, with nothing of the tester's own environment. */
export function runProgram(path: string, { url }: Target, args: string[], { env, stdin, cwd }: Options = {}) {
  const child = spawn(process.execPath, [path, ...args], {
    cwd,
    env: { SESSION_HIVE_URL: url, ...env },
    timeout: 120_000,
  })
  const output = { stdout: '', stderr: '' }
  for (const name of ['stdout', 'stderr']) child[name].setEncoding('utf8').on('data', text => (output[name] += text))
  child.stdin.end(stdin)
  return {
    ended: once(child, 'close').then(([code]) => ({ code, ...output })),
    printed: (text: string) =>
      eventually(
        () => (output.stdout + output.stderr).includes(text),
        () => `"${text}" is not in ${JSON.stringify(output)}`,
      ),
    stop: () => child.kill('SIGINT'),
  }
}

export const startCommand = (target: Target, args: string[], options?: Options) =>
  runProgram(COMMAND, target, args, options)

export const runCommand = (target: Target, args: string[], options?: Options) =>
  startCommand(target, args, options).ended

export const jsonOf = async (target: Target, args: string[]) =>
  JSON.parse((await runCommand(target, [...args, '--json'])).stdout)
