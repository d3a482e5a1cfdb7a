import { Command } from 'commander'
import manifest from '../package.json' with { type: 'json' }
import { addAgent } from './commands/agent.ts'
import { addAnswer } from './commands/answer.ts'
import { addArchive } from './commands/archive.ts'
import { addBackup } from './commands/backup.ts'
import { addCancel } from './commands/cancel.ts'
import { addDiff } from './commands/diff.ts'
import { addDoctor } from './commands/doctor.ts'
import { addDrop } from './commands/drop.ts'
import { addExport } from './commands/export.ts'
import { addHosts } from './commands/hosts.ts'
import { addIgnored } from './commands/ignored.ts'
import { addInbox } from './commands/inbox.ts'
import { addInit } from './commands/init.ts'
import { addMerge } from './commands/merge.ts'
import { addNew } from './commands/new.ts'
import { addOpen } from './commands/open.ts'
import { addPlans } from './commands/plans.ts'
import { addPool } from './commands/pool.ts'
import { addRelays } from './commands/relays.ts'
import { addReport } from './commands/report.ts'
import { addRetry } from './commands/retry.ts'
import { addRun } from './commands/run.ts'
import { addSend } from './commands/send.ts'
import { addSessions } from './commands/sessions.ts'
import { addWatch } from './commands/watch.ts'
import { addConnectionOptions } from './connection.ts'
import { examples } from './options.ts'
import { resolveTaskIds } from './plan-branch.ts'

/** By their heading in the help. */
const COMMANDS = {
  'Run a plan:': [addInit, addRun, addPlans, addReport],
  'Review the work:': [addDiff, addDrop, addMerge, addIgnored],
  'Answer what waits for you:': [addInbox, addAnswer],
  'Single tasks:': [addSend, addRelays, addCancel, addRetry, addWatch, addExport],
  'Workers:': [addSessions, addNew, addArchive, addPool, addAgent, addHosts],
  'The hive itself:': [addOpen, addDoctor, addBackup],
}

export function createProgram(): Command {
  const program = new Command('session-hive')
    .description('Hand tasks to the agents of a running DeepSeek Harness (DSH), and merge the work that passes.')
    .version(manifest.version)
    .exitOverride()
    .configureOutput({ outputError: () => {} })
    .configureHelp({ showGlobalOptions: true })
    .addHelpText(
      'after',
      examples(
        'init',
        'run plan.yaml',
        'report --plan nightly',
        'send Reviewer "Review the open diff" --wait',
        'help send',
      ),
    )
    .addHelpText('after', '\nExit status: 0 success, 1 failure, 2 wrong usage, 3 still open at --timeout.')
  addConnectionOptions(program)
  program.hook('preAction', (_program, command) => resolveTaskIds(command))
  for (const [heading, commands] of Object.entries(COMMANDS)) {
    program.commandsGroup(heading)
    for (const add of commands) add(program)
  }
  program.helpCommand('help [command]', 'show the options of a command')
  return program
}
