import type { Command } from 'commander'
import { connect } from '../connection.ts'
import { misuse } from '../failure.ts'
import { examples, trimmed } from '../options.ts'
import { findTask, patiently } from '../plan-branch.ts'
import { note, printJson } from '../terminal/output.ts'

export function addDrop(program: Command): void {
  program
    .command('drop')
    .description("take a task, and those after it, off its plan's branch, if the rest still passes")
    .argument('<plan/task>', "the plan's name and the task's id", trimmed)
    .addHelpText('after', examples('drop nightly/api'))
    .action(async (path: string, _options: unknown, command: Command) => {
      const slash = path.indexOf('/')
      if (slash < 1)
        throw misuse(
          'Write the plan and the task as <plan>/<task>, such as nightly/api. "session-hive plans" lists the plans.',
        )
      const { api, json } = connect(command)
      // The branch may hold a task that its plan no longer lists. If not, the host says what is missing.
      const { plan, task } = await findTask(api, path).catch(() => ({
        plan: path.slice(0, slash),
        task: path.slice(slash + 1),
      }))
      const dropped = await patiently(() => api.dropTask(plan, { task }))
      if (json) printJson(dropped)
      else note(`Dropped ${dropped.tasks.join(', ')}. ${dropped.branch} is now at ${dropped.head.slice(0, 12)}.`)
    })
}
