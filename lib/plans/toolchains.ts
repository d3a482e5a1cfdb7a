// Tells from a project's committed files how it is installed and tested.

/** `protect` holds what decides whether `check` passes, beside the tests themselves. */
export type Toolchain = { setup?: string; check?: string; protect: string[] }

/** Paths are from the project's folder, with forward slashes. `read` gives an empty text for a file that is absent. */
export type Project = { paths: string[]; has(path: string): boolean; read(path: string): string }

type Manifest = { scripts?: { test?: string }; packageManager?: string }

function manifestOf({ read }: Project): Manifest {
  try {
    return Object(JSON.parse(read('package.json')))
  } catch {
    // The check of the base will show the package manager's own words for it.
    return {}
  }
}

function node(project: Project): Toolchain | undefined {
  const { has } = project
  if (!has('package.json')) return undefined
  const { scripts, packageManager = '' } = manifestOf(project)
  const managers = [
    ['pnpm', has('pnpm-lock.yaml'), 'pnpm install --frozen-lockfile', 'pnpm install --no-lockfile'],
    [
      'yarn',
      has('yarn.lock'),
      `yarn install --${has('.yarnrc.yml') ? 'immutable' : 'frozen-lockfile'}`,
      'yarn install',
    ],
    ['bun', has('bun.lock') || has('bun.lockb'), 'bun install --frozen-lockfile', 'bun install'],
    ['npm', has('package-lock.json') || has('npm-shrinkwrap.json'), 'npm ci', 'npm install --no-package-lock'],
  ] as const
  const [name, isLocked, locked, unlocked] =
    managers.find(([each]) => String(packageManager).startsWith(`${each}@`)) ??
    managers.find(([, hasLockfile]) => hasLockfile) ??
    managers[3]
  const hasTests = scripts?.test && !String(scripts.test).includes('no test specified')
  const check = name === 'bun' ? 'bun run test' : `${name} test`
  return {
    setup: isLocked ? locked : unlocked,
    check: hasTests ? check : undefined,
    protect: ['package.json', ...['.npmrc', '.yarnrc.yml', 'bunfig.toml'].filter(has)],
  }
}

function python({ has, read, paths }: Project): Toolchain | undefined {
  const requirements = paths.filter(path => /^((dev|test)[-_])?requirements([-_](dev|tests?))?\.txt$/.test(path))
  const isPackage = has('setup.py') || /^\[(project|build-system)\]/m.test(read('pyproject.toml'))
  const protect = ['pyproject.toml', 'setup.cfg', 'pytest.ini', 'tox.ini', 'conftest.py'].filter(has)
  const hasTests = paths.some(path => /(^|\/)(test_[^/]*|[^/]*_test)\.py$/.test(path))
  const tested = (setup: string, check: string): Toolchain => ({ setup, check: hasTests ? check : undefined, protect })
  if (has('uv.lock')) return tested('uv sync --frozen --all-extras', 'uv run --no-sync pytest')
  // Poetry's own place for an environment is outside the worktree, where nothing may be written.
  if (has('poetry.lock')) return tested('POETRY_VIRTUALENVS_IN_PROJECT=true poetry install', '.venv/bin/pytest')
  if (!isPackage && requirements.length === 0 && !hasTests) return undefined
  const wanted = [...requirements.map(path => `-r ${path}`), ...(isPackage ? ['-e .'] : []), 'pytest']
  return tested(`python3 -m venv .venv && .venv/bin/pip install ${wanted.join(' ')}`, '.venv/bin/python -m pytest')
}

const byFile =
  (file: string, setup: string | undefined, check: string) =>
  ({ has }: Project): Toolchain | undefined =>
    has(file) ? { setup, check, protect: [file] } : undefined

function make({ has, read }: Project): Toolchain | undefined {
  const file = ['GNUmakefile', 'Makefile', 'makefile'].find(has)
  const target = file && ['test', 'check'].find(name => new RegExp(`^${name}\\s*:(?!=)`, 'm').test(read(file)))
  return file && target ? { check: `make ${target}`, protect: [file] } : undefined
}

const TOOLCHAINS = [
  node,
  byFile('Cargo.toml', 'cargo fetch', 'cargo test'),
  byFile('go.mod', 'go mod download', 'go test ./...'),
  python,
  make,
]

function testGlobs(paths: string[]): string[] {
  const folders = ['test', 'tests', 'spec', '__tests__'].filter(name => paths.some(path => path.startsWith(`${name}/`)))
  const others = paths.filter(path => !folders.some(name => path.startsWith(`${name}/`)))
  const beside = Object.entries({
    'test.*': /^test\.[^/]+$/,
    '**/*.test.*': /\.test\.[^/]+$/,
    '**/*.spec.*': /\.spec\.[^/]+$/,
    '**/__tests__/**': /\/__tests__\//,
    '**/*_test.*': /_test\.[^/]+$/,
    '**/test_*.py': /(^|\/)test_[^/]*\.py$/,
  }).flatMap(([glob, sign]) => (others.some(path => sign.test(path)) ? glob : []))
  return [...folders.map(name => `${name}/**`), ...beside]
}

/** The first toolchain that has tests decides. One that has none may still install, as npm does before `make test`. */
export function toolchainOf(project: Project): Toolchain {
  const found = TOOLCHAINS.flatMap(detect => detect(project) ?? [])
  const { setup = found[0]?.setup, check, protect = [] } = found.find(each => each.check) ?? found[0] ?? {}
  return { setup, check, protect: [...protect, ...testGlobs(project.paths)] }
}
