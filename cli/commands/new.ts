import { resolve } from 'node:path'
import type { Command } from 'commander'
import type { CreateSession } from '../../lib/contract/sessions.ts'
import { connect } from '../connection.ts'
import { examples } from '../options.ts'
import { inertLine } from '../terminal/inert.ts'
import { note, print, printJson } from '../terminal/output.ts'

type Options = Omit<CreateSession, 'title'> & { key?: string }

export function addNew(program: Command): void {
  program
    .command('new')
    .description('create a session, and print its id')
    .argument('[title]', 'what to call it')
    .option('-C, --cwd <folder>', 'where it works', '.')
    .option('--role <text>', 'what it is for, which other sessions read')
    .option('--agent <name>', 'the program that works in it: claude, codex, opencode or one from the config')
    .option('--preset <name>', 'its agent preset')
    .option('--model <id>', "its model; DSH's default stays as it is")
    .option('--worktree', 'give it a git worktree of that folder, on a branch of its own')
    .option('--setup <command>', 'a shell command that runs once in its folder, before its first task')
    .option('--temporary', 'archive it once it has had a task and nothing can come back to it')
    .option('--key <key>', 'an idempotency key: a repeat with it creates nothing new')
    .addHelpText(
      'after',
      examples(
        'new Reviewer --role "Reviews diffs" --model deepseek-v4-pro',
        'session-hive send "$(session-hive new --temporary --worktree)" "Fix the flaky test"',
      ),
    )
    .action(async (title: string | undefined, { key, cwd, ...settings }: Options, command: Command) => {
      const { api, json } = connect(command)
      const session = await api.createSession(
        { ...settings, title, cwd: resolve(cwd) },
        { idempotencyKey: key && encodeURIComponent(key) },
      )
      if (json) return printJson(session)
      note(`Created "${session.title}" in ${session.cwd}.`)
      print(inertLine(session.id))
    })
}
