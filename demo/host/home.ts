import { existsSync } from 'node:fs'
import { mkdir, writeFile } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { type DshEnvironment, PACKAGE_ROOT, runDsh } from './command.ts'

export interface ProfileOptions {
  profile?: 'web' | 'headless'
  /** Folders or tarballs for `dsh plugin add`. The default is this checkout, and `[]` gives a bare host. */
  bundles?: string[]
  /** The config of the `session-hive` row. */
  config?: Record<string, unknown>
  /** Absolute paths of further Cordis plugins, each one file. */
  plugins?: string[]
  /** Further entries for the host's patch list, such as `{ id, config }` or `{ id, disabled: true }`. */
  patches?: object[]
}

/** With this patch the host tries a 429, a 5xx or a broken stream three times in all, with no pause worth waiting for. */
export const QUICK_RETRIES = {
  id: 'llm-deepseek',
  config: { retryPolicy: { mode: 'normal', maxRetries: 2, backoff: { initialDelayMs: 1, maxDelayMs: 1 } } },
}

/** The host shows a notice on first run until its settings hold this. */
const SETTINGS = 'ui-onboarding:\n  welcomeNoticeVersion: 2026-08-13.1\n'

/** Creates the home if it is new, and installs the bundles as a user would. */
export async function installBundles(options: DshEnvironment & ProfileOptions): Promise<void> {
  const { home, profile = 'web', bundles = [PACKAGE_ROOT] } = options
  await mkdir(home, { recursive: true })
  const settings = join(home, 'settings.yaml')
  if (!existsSync(settings)) await writeFile(settings, SETTINGS)
  if (bundles.length === 0) return
  const args = ['plugin', '--profile', profile, 'add', ...bundles]
  const { code, stdout, stderr } = await runDsh(args, { ...options, nodeArgs: [] })
  if (code !== 0) throw new Error(`"dsh ${args.join(' ')}" failed:\n${stdout}${stderr}`)
}

/** Writes the options as a patch file, and returns the arguments that boot the profile with it. */
export async function profileArgs(options: DshEnvironment & ProfileOptions): Promise<string[]> {
  const { home, profile = 'web', config, plugins = [], patches = [] } = options
  const file = join(home, `${profile}.patch.yml`)
  const entries = [
    ...(config ? [{ id: 'session-hive', config }] : []),
    ...plugins.map(name => ({ insert: [{ id: basename(name), name }] })),
    ...patches,
  ]
  await writeFile(file, JSON.stringify(entries, null, 2))
  return ['--profile', profile, '--patch', file]
}
