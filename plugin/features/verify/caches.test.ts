import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { chmod } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { Caches, cacheVariables } from './caches.ts'

test("Cargo keeps the person's settings, and Go's read-only modules are shared and removed", async () => {
  const top = mkdtempSync(join(tmpdir(), 'caches-'))
  vi.stubEnv('CARGO_HOME', top)
  onTestFinished(() => {
    vi.unstubAllEnvs()
    rmSync(top, { recursive: true })
  })
  writeFileSync(join(top, 'config.toml'), '# mine')
  const caches = new Caches(join(top, 'caches'))
  const variablesIn = async cwd => cacheVariables(await caches.copyFor('repository', cwd, true), cwd, 'true')

  const module = join((await variablesIn('base')).GOMODCACHE, 'module')
  mkdirSync(module, { recursive: true })
  writeFileSync(join(module, 'go.mod'), 'module')
  await chmod(module, 0o555)
  await caches.share('repository', 'base')
  const { GOMODCACHE, CARGO_HOME } = await variablesIn('worker')
  expect(readFileSync(join(GOMODCACHE, 'module/go.mod'), 'utf8')).toBe('module')
  expect(readFileSync(join(CARGO_HOME, 'config.toml'), 'utf8')).toBe('# mine')

  await caches.copyFor('other', 'empty', true)
  await caches.share('repository', 'empty')
  await caches.releaseAll()
  expect([module, GOMODCACHE, join(top, 'config.toml')].map(existsSync)).toEqual([false, false, true])
})
