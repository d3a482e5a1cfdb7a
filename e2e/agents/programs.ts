// Other people's MCP programs. They are large, so the slow tests install them on first use, outside the lockfile.

import { execFile } from 'node:child_process'
import { existsSync } from 'node:fs'
import { mkdir, mkdtemp, rename, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { PACKAGE_ROOT } from '../../demo/host/index.ts'

const CACHE = join(PACKAGE_ROOT, 'node_modules/.cache/mcp-programs')

export const INSTALL_MS = 240_000

/** Gives the package's folder. */
export async function install(name: string, version: string): Promise<string> {
  const prefix = join(CACHE, `${name.replace('/', '+')}@${version}`)
  if (!existsSync(prefix)) {
    await mkdir(CACHE, { recursive: true })
    const unfinished = await mkdtemp(`${prefix}-`)
    const flags = ['--prefix', unfinished, '--ignore-scripts', '--no-audit', '--no-fund']
    await promisify(execFile)('npm', ['install', ...flags, `${name}@${version}`], { cwd: unfinished })
    await rename(unfinished, prefix).catch(fault => {
      // The other test worker installed the same package meanwhile.
      if (fault.code !== 'ENOTEMPTY') throw fault
      return rm(unfinished, { recursive: true })
    })
  }
  return join(prefix, 'node_modules', name)
}

export async function opencodePath(): Promise<string> {
  const build = `${process.platform}-${process.arch}${process.arch === 'x64' ? '-baseline' : ''}`
  return join(await install(`opencode-${build}`, '1.19.5'), 'bin/opencode')
}

export const conformancePath = async (): Promise<string> =>
  join(await install('@modelcontextprotocol/conformance', '0.1.16'), 'dist/index.js')

/** Rejects with the program's output unless it ends with status 0. */
export async function run(path: string, args: string[], options: { cwd: string; env: object }): Promise<string> {
  const running = promisify(execFile)(path, args, {
    cwd: options.cwd,
    env: options.env as NodeJS.ProcessEnv,
    timeout: 120_000,
  })
  running.child.stdin?.end()
  const { stdout, stderr } = await running.catch(fault => {
    throw new Error(`${fault.message}\n${fault.stdout}`)
  })
  return stdout + stderr
}
