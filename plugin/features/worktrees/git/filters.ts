// Runs the person's own filters, such as Git LFS and git-crypt, so that no worker chooses one or supplies its code.
// Only filters that the base commit uses are on. They run in a folder of ours, which holds just the base's attributes.

import { mkdir, mkdtemp, readFile, rm, symlink, writeFile } from 'node:fs/promises'
import { homedir, tmpdir } from 'node:os'
import { dirname, isAbsolute, join } from 'node:path'
import { HiveError } from '../../../../lib/contract/errors.ts'
import { shellWord } from '../../../../lib/contract/text.ts'
import type { TreeEntry } from './diff.ts'
import { entryAt } from './files.ts'
import type { Checkout } from './repository.ts'
import { asInput, fields, type Git, type OpenGit, openGit, readable, type Setting } from './run.ts'

export const ATTRIBUTE_FILES = ':(glob)**/.gitattributes'
const KINDS = ['clean', 'smudge', 'process'] as const

const commandsOf = ({ config }: OpenGit, name: string): string[] =>
  KINDS.flatMap(kind => config.get(`filter.${name}.${kind}`) ?? [])

export const encrypts = (filter = ''): boolean => filter.includes('crypt')

const definedFilters = ({ config }: OpenGit): string[] => [...config.keys()].filter(key => key.startsWith('filter.'))

export const hasFilters = (git: OpenGit): boolean => definedFilters(git).length > 0

export const canEncrypt = (git: OpenGit): boolean => definedFilters(git).some(key => encrypts(key))

function attributeFilesOutside({ config }: OpenGit, { commonDir }: Checkout): string[] {
  const usual = join(process.env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'git/attributes')
  return [join(commonDir, 'info/attributes'), config.get('core.attributesfile')?.replace(/^~/, homedir()) ?? usual]
}

async function runsProjectFile(git: OpenGit, { folder }: Checkout, name: string): Promise<boolean> {
  for (const word of commandsOf(git, name).flatMap(command => command.split(/[\s"'=;&|<>()]+/))) {
    if (word === '--show-toplevel') return true
    if (word && !isAbsolute(word) && (await entryAt(join(folder, word)))?.isDirectory() === false) return true
  }
  return false
}

/** The filters that a commit's attributes name and the person's config defines. */
async function namedFilters(git: OpenGit, checkout: Checkout, commit: string): Promise<string[]> {
  if (!hasFilters(git)) return []
  const texts = await Promise.all([
    git(['grep', '-ah', '--no-color', '--no-line-number', '--no-column', 'filter=', commit, '--', ATTRIBUTE_FILES], {
      mayExitWith1: true,
    }),
    ...attributeFilesOutside(git, checkout).map(file => readFile(file, 'utf8').catch(() => '')),
  ])
  const named = texts
    .join('\n')
    .replace(/^\s*#.*/gm, '')
    .match(/(?<=\sfilter=)\S+/g)
  return [...new Set(named)].filter(name => commandsOf(git, name).length > 0)
}

/** The filters for a worktree whose base is `commit`. It refuses the worktree if one is unsafe. */
export async function filtersOf(git: OpenGit, checkout: Checkout, commit: string): Promise<string[]> {
  const names = await namedFilters(git, checkout, commit)
  for (const name of names) {
    if (!(await runsProjectFile(git, checkout, name))) continue
    throw new HiveError(
      'NO_WORKTREE',
      `The git filter "${name}" of ${checkout.folder} runs a file of the repository (${commandsOf(git, name).join(', ')}), which a worker could rewrite. Name that file by its full path in your git config, or use no worktree.`,
    )
  }
  return names
}

/** A filter that fails must fail the command, or git would store the file as it is. */
function turnOn(git: OpenGit, names: string[], prefix: string): OpenGit {
  const settingsOf = (name: string): Setting[] => [
    [`filter.${name}.required`, 'true'],
    ...KINDS.flatMap((kind): Setting[] => {
      const command = git.config.get(`filter.${name}.${kind}`)
      if (kind === 'process') return command ? [[`filter.${name}.process`, prefix + command]] : []
      return [[`filter.${name}.${kind}`, command ? prefix.replaceAll('%', '%%') + command : 'cat']]
    }),
  ]
  return git.with(names.flatMap(settingsOf))
}

/** A filter that has become unsafe since the work began stays off. */
async function safeFilters(git: OpenGit, checkout: Checkout, commit: string): Promise<string[]> {
  const names = await namedFilters(git, checkout, commit)
  const unsafe = await Promise.all(names.map(name => runsProjectFile(git, checkout, name)))
  return names.filter((_, at) => !unsafe[at])
}

/** For the files of the person's checkout, which is at `commit`. */
export async function withCheckoutFilters(git: OpenGit, checkout: Checkout, commit: string): Promise<OpenGit> {
  return turnOn(git, await safeFilters(git, checkout, commit), '')
}

/** A worktree's filters. `folder` is where they run. */
export type Filters = { checkout: Checkout; folder: string; names: string[] }

export function withFilters(git: OpenGit, { checkout, folder, names }: Filters): OpenGit {
  const variables = `GIT_DIR=${shellWord(checkout.gitDir)} GIT_WORK_TREE=${shellWord(folder)}`
  return turnOn(git, names, `cd ${shellWord(folder)} || exit; unset GIT_INDEX_FILE; export ${variables}; `)
}

/** Fills the filters' folder with what decides their work in `base`. */
export async function writeFilterFolder(git: Git, { checkout, folder, names }: Filters, base: string): Promise<void> {
  if (names.length === 0) return
  await rm(folder, { recursive: true, force: true })
  await mkdir(folder)
  const list = ['grep', '-alz', '--no-color', '', base, '--', ATTRIBUTE_FILES, '.lfsconfig']
  for (const blob of fields(await git(list, { mayExitWith1: true }))) {
    const file = join(folder, blob.slice(`${base}:`.length))
    await mkdir(dirname(file), { recursive: true })
    await writeFile(file, await git(['cat-file', 'blob', blob], { encoding: 'latin1' }), 'latin1')
  }
  // git-crypt looks for its keys in each worktree's own git directory. Without them, `git status` fails in the folder.
  const [keys, link] = [join(checkout.gitDir, 'git-crypt'), join(dirname(folder), 'git-crypt')]
  if ((await entryAt(keys)) && !(await entryAt(link))) await symlink(keys, link, 'junction')
}

export async function filterOfEach(git: Git, entries: TreeEntry[], index?: string): Promise<string[]> {
  const input = asInput(entries.map(({ path }) => path))
  const output = await git(['check-attr', '-z', '--stdin', 'filter'], { input, index, encoding: 'latin1' })
  return output.split('\0').filter((_, at) => at % 3 === 2)
}

/** Gives `work` a git whose filters a commit's attributes choose, whatever is checked out. Null where they choose none. */
export async function withFiltersOf<Result>(
  plain: OpenGit,
  checkout: Checkout,
  commit: string,
  work: (git: Git) => Promise<Result>,
): Promise<Result | null> {
  const names = await safeFilters(plain, checkout, commit)
  if (names.length === 0) return null
  const scratch = await mkdtemp(join(tmpdir(), 'session-hive-'))
  try {
    const filters = { checkout, folder: join(scratch, 'filters'), names }
    await writeFilterFolder(plain, filters, commit)
    const git = withFilters(await openGit({ gitDir: checkout.gitDir, folder: filters.folder }), filters)
    return await work((args, options) => git(args, { index: join(scratch, 'no-index'), ...options }))
  } finally {
    await rm(scratch, { recursive: true })
  }
}

/**
 * Stores again, as the base's attributes say, each staged file for which a worker's attributes name another filter.
 * `withheld` are those that only the worker's would encrypt. They are meant to be secret, so they must not be committed.
 */
export async function refilter(
  worker: { git: Git; folder: string; index: string },
  filters: Filters,
  staged: TreeEntry[],
): Promise<{ stored: TreeEntry[]; withheld: string[] }> {
  const files = staged.filter(({ mode }) => mode.startsWith('100'))
  const result = { stored: [] as TreeEntry[], withheld: [] as string[] }
  if (files.length === 0) return result
  if (filters.names.length === 0) {
    const theirs = await filterOfEach(worker.git, files, worker.index)
    return { ...result, withheld: files.flatMap(({ path }, at) => (encrypts(theirs[at]) ? path : [])) }
  }
  const base = withFilters(await openGit({ gitDir: filters.checkout.gitDir, folder: filters.folder }), filters)
  // Git would take the attributes that the folder lacks from the checkout's index.
  const index = join(filters.folder, '.no-index')
  const [theirs, ours] = await Promise.all([
    filterOfEach(worker.git, files, worker.index),
    filterOfEach(base, files, index),
  ])
  for (const [at, entry] of files.entries()) {
    if (theirs[at] === ours[at]) continue
    const path = readable(entry.path)
    if (encrypts(theirs[at]) && !encrypts(ours[at])) result.withheld.push(entry.path)
    else {
      const id = await base(['hash-object', '-w', `--path=${path}`, '--', join(worker.folder, path)], { index })
      result.stored.push({ ...entry, id: id.trim() })
    }
  }
  return result
}

/** For a folder that was filled with no filter: writes again each filtered file that is still as `base` stores it. */
export async function filterExisting(plain: OpenGit, filters: Filters, base: string, index: string): Promise<void> {
  if (filters.names.length === 0) return
  const list = (...flags: string[]): Promise<string[]> =>
    plain(['ls-files', '-z', ...flags, '--', ...filters.names.map(name => `:(attr:filter=${name})`)], {
      index,
      encoding: 'latin1',
    }).then(fields)
  const [all, modified] = await Promise.all([list(), list('--modified')])
  const committed = fields(
    await plain(['diff-index', '--cached', '-z', '--name-only', base, '--'], { index, encoding: 'latin1' }),
  )
  const unchanged = [...new Set(all).difference(new Set([...modified, ...committed]))]
  const options = { index, input: asInput(unchanged), encoding: 'latin1' } as const
  // Git writes no file that its index calls fresh, and an entry that is added anew is not.
  const entries = fields(await plain(['ls-files', '-z', '--stage'], { index, encoding: 'latin1' }))
  const wanted = new Set(unchanged)
  const stale = entries.filter(entry => wanted.has(entry.slice(entry.indexOf('\t') + 1)))
  await plain(['update-index', '-z', '--index-info'], { ...options, input: asInput(stale) })
  await withFilters(plain, filters)(['checkout-index', '--force', '--index', '-z', '--stdin'], options)
}
