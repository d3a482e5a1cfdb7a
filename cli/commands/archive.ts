import type { Command } from 'commander'
import { connect } from '../connection.ts'
import { Failure } from '../failure.ts'
import { sessionIdOf } from '../lookup.ts'
import { examples } from '../options.ts'
import { note, printJson } from '../terminal/output.ts'

export function addArchive(program: Command): void {
  program
    .command('archive')
    .description('put sessions away: stop their work, and fail the tasks that they still owe')
    .argument('<session...>', 'ids or titles')
    .addHelpText('after', examples('archive Reviewer', 'archive Backend Frontend'))
    .action(async (names: string[], _options: object, command: Command) => {
      const { api, json } = connect(command)
      // No list has an archived session, but its id still finds it.
      const idOf = (name: string): Promise<string> =>
        sessionIdOf(api, name).catch(async (error: unknown) => {
          const known = error instanceof Failure && (await api.getSession(name).catch(() => undefined))
          if (!known) throw error
          return known.id
        })
      // All are looked up first, so that a wrong name archives none.
      const ids = new Set(await Promise.all(names.map(name => idOf(name.trim()))))
      const items = []
      for (const id of ids) {
        const session = await api.archiveSession(id)
        items.push(session)
        if (!json) note(`Archived "${session.title}"${session.kind === 'agent' ? ', and revoked its token' : ''}.`)
      }
      if (json) printJson({ items })
    })
}
