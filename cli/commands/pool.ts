import { resolve } from 'node:path'
import type { Command } from 'commander'
import type { HiveClient, Pool } from '../../lib/api/index.ts'
import type { PoolSettings } from '../../lib/contract/pools.ts'
import { APPROVAL_POLICIES } from '../../lib/contract/vocabulary.ts'
import { workspaceName } from '../../lib/view/format.ts'
import { connect } from '../connection.ts'
import { misuse } from '../failure.ts'
import { choice, examples, positiveInteger, trimmed } from '../options.ts'
import { note, printJson, printList } from '../terminal/output.ts'
import type { Column } from '../terminal/table.ts'
import { withVerifierOptions } from '../verifiers.ts'

type Options = Omit<PoolSettings, 'members'> & { member?: string[] }

type Row = Pool & { workers: string }

const COLUMNS: Column<Row>[] = [
  { head: 'TARGET', cell: pool => pool.target },
  { head: 'SIZE', cell: pool => pool.size },
  { head: 'WORKING', cell: pool => pool.working },
  { head: 'QUEUED', cell: pool => pool.queued },
  { head: 'WORKERS', cell: pool => pool.workers, maxWidth: 70 },
]

const CHECK: Column<Row> = {
  head: 'VERIFIED BY',
  cell: ({ check, protect, reviewer }) => [check, protect.length > 0 && 'protect', reviewer].filter(Boolean).join(', '),
  maxWidth: 50,
}

async function describeWorkers(
  api: HiveClient,
  { cwd, members, agent, model, preset, worktree }: Pool,
): Promise<string> {
  if (cwd !== null) {
    return [`fresh in ${workspaceName(cwd)}`, agent, model, preset, worktree && 'worktrees'].filter(Boolean).join(', ')
  }
  const titleOf = (id: string): Promise<string> =>
    api.getSession(id).then(
      ({ title, archived }) => (archived ? `${title} (archived)` : title),
      () => id,
    )
  return (await Promise.all(members.map(titleOf))).join(', ')
}

async function printPools(api: HiveClient, pools: Pool[]): Promise<void> {
  const items = await Promise.all(pools.map(async pool => ({ ...pool, workers: await describeWorkers(api, pool) })))
  const empty = 'There are no pools. Make one with "session-hive pool add <name> --size 4".'
  printList(
    { items, nextCursor: null },
    { json: false, columns: items.some(CHECK.cell) ? [...COLUMNS, CHECK] : COLUMNS, empty },
  )
}

const withSettings = (command: Command): Command =>
  withVerifierOptions(command)
    .argument('<name>', 'the pool', trimmed)
    .option('--setup <command>', 'a shell command that runs once in each new worktree, such as "npm ci"')
    .option(
      '--protect <path>',
      'a path or glob whose files must not change; repeat it for several',
      (path: string, paths: string[] = []) => [...paths, path],
    )
    .option(
      '-m, --member <session>',
      'a member, by id or title; repeat it for several',
      (name: string, names: string[] = []) => [...names, name],
    )
    .option(
      '-s, --size <count>',
      'in place of members: a fresh session for each task, this many at once',
      positiveInteger,
    )
    .option('--cwd <folder>', 'the folder of the fresh sessions', (folder: string) => resolve(folder.trim()))
    .option('--role <text>', 'their role')
    .option('--agent <name>', 'their program: claude, codex, opencode or one from the config')
    .option('--model <id>', 'their model')
    .option('--preset <id>', 'their preset')
    .option('--worktree', 'give each a git worktree')
    .addOption(
      choice('--approvals <policy>', 'deny refuses at once what a worker would ask you to approve', APPROVAL_POLICIES),
    )

function settingsOf(options: Options): PoolSettings {
  const { member, approvals, setup, check, protect, attempts, reviewer, ...fresh } = options
  const verifiers = { setup, check, protect: protect?.filter(path => path.trim()), attempts, reviewer }
  const [other] = Object.keys(fresh)
  if (member && other) throw misuse(`--${other} is for a pool of fresh sessions. Leave it out, or leave out --member.`)
  return { ...(member ? { members: member } : fresh), ...verifiers, approvals }
}

async function store(command: Command, save: (api: HiveClient) => Promise<Pool>): Promise<void> {
  const { api, json } = connect(command)
  const pool = await save(api)
  if (json) printJson(pool)
  else await printPools(api, [pool])
}

export function addPool(program: Command): void {
  const pool = program
    .command('pool')
    .alias('pools')
    .description('list, make, change and remove pools: one queue for many sessions')
    .addHelpText(
      'after',
      examples(
        'pool add fixers --size 4',
        'pool add critics --size 2 --agent codex --worktree',
        'pool add coders --size 4 --worktree --setup "npm ci" --check "npm test" --protect "test/**"',
        'pool add reviewers --member Ada --member Bo',
        'send pool:fixers "Fix the flaky API tests"',
        'pool set fixers --size 8',
        'pool remove fixers',
      ),
    )

  pool
    .command('list', { isDefault: true })
    .alias('ls')
    .description('list the pools')
    .action(async (_options: object, command: Command) => {
      const { api, json } = connect(command)
      const list = await api.listPools()
      if (json) printJson(list)
      else await printPools(api, list.items)
    })

  withSettings(pool.command('add').alias('create'))
    .description('make a pool; fresh sessions work in this folder unless --cwd names another')
    .action((name: string, options: Options, command: Command) => {
      if (!options.member && !options.size) {
        throw misuse('Give --size for a fresh session for each task, or name each session with --member.')
      }
      const settings = settingsOf(options)
      return store(command, api => api.createPool({ name, ...(!settings.members && { cwd: resolve() }), ...settings }))
    })

  withSettings(pool.command('set'))
    .option('--no-worktree', 'give them no worktrees')
    .description('change a pool; --member and --protect replace their lists, and "" clears a setting')
    .action((name: string, options: Options, command: Command) => {
      if (Object.keys(options).length === 0)
        throw misuse('There is nothing to change. Give an option, such as --size 8.')
      return store(command, api => api.updatePool(name, settingsOf(options)))
    })

  pool
    .command('remove')
    .alias('rm')
    .description('remove a pool; its queued tasks still run')
    .argument('<name>', 'the pool', trimmed)
    .action(async (name: string, _options: object, command: Command) => {
      const { api, json } = connect(command)
      const removed = await api.getPool(name)
      await api.removePool(name)
      if (json) printJson(removed)
      else
        note(
          `${removed.target} is removed.${removed.queued > 0 ? ` Its queued tasks (${removed.queued}) still run.` : ''}`,
        )
    })
}
