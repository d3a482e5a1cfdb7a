import { spawn } from 'node:child_process'
import { once } from 'node:events'
import type { Command } from 'commander'
import { ApiError, type HiveClient } from '../../lib/api/index.ts'
import { BASE_PATH } from '../../lib/contract/vocabulary.ts'
import { jumpUrl, routes } from '../../lib/view/routes.ts'
import { connect } from '../connection.ts'
import { misuse } from '../failure.ts'
import { sessionIdOf, unlessMissing } from '../lookup.ts'
import { examples, trimmed } from '../options.ts'
import { note, print, printJson } from '../terminal/output.ts'

const PAGES = new Map([
  ['overview', routes.overview],
  ['inbox', routes.inbox],
  ['plans', routes.plans],
  ['graph', routes.graph],
  ['launch', routes.launcher],
  ['pools', routes.pools],
  ['history', routes.history],
  ['relays', routes.history],
  ['report', routes.report],
])

const OPENERS: Partial<Record<NodeJS.Platform, string[]>> = {
  darwin: ['open'],
  // Explorer takes an address with a query for a folder, and `start` would pass it through a shell.
  win32: ['rundll32.exe', 'url.dll,FileProtocolHandler'],
}

async function otherHostUrl(api: HiveClient, sessionId: string): Promise<string | undefined> {
  const { host } = (await api.listSessions({ q: sessionId })).items.find(({ id }) => id === sessionId) ?? {}
  return host && ((await api.listHosts()).items.find(({ name, self }) => name === host && !self)?.url ?? undefined)
}

/** A path on this host or, for DSH's page on another, a whole address. */
async function pathOf(api: HiveClient, name: string, inDsh: boolean | undefined): Promise<string> {
  const page = inDsh ? undefined : PAGES.get(name.toLowerCase())
  if (!page) {
    const plan = inDsh ? undefined : await api.getPlan(name).catch(unlessMissing)
    const id = await sessionIdOf(api, name).catch((error: unknown) => (plan ? undefined : Promise.reject(error)))
    if (!id) return BASE_PATH + routes.plan(plan?.name ?? name)
    return inDsh ? jumpUrl(id, await otherHostUrl(api, id)) : BASE_PATH + routes.session(id)
  }
  // The browser signs in by itself, so only a host that is down is a reason to stop.
  await api.health().catch((error: unknown) => {
    if (!(error instanceof ApiError && error.code === 'UNAUTHORIZED')) throw error
  })
  return BASE_PATH + page
}

async function showInBrowser(url: string): Promise<void> {
  const [opener = 'xdg-open', ...args] = process.env.BROWSER ? [process.env.BROWSER] : (OPENERS[process.platform] ?? [])
  const child = spawn(opener, [...args, url], { stdio: 'ignore', detached: true })
  await once(child, 'spawn').catch(() => note(`"${opener}" did not start. Open the address yourself, or set BROWSER.`))
  child.unref()
}

export function addOpen(program: Command): void {
  program
    .command('open')
    .description('open the dashboard in your browser')
    .argument('[place]', `${[...PAGES.keys()].join(', ')}, a plan's name, or a session's id or title`, trimmed)
    .option('--dsh', "open that session in DSH's own page")
    .option('--print', 'only print the address')
    .addHelpText('after', examples('open', 'open inbox', 'open nightly', 'open Reviewer --dsh'))
    .action(async (place: string | undefined, options: { dsh?: boolean; print?: boolean }, command: Command) => {
      if (options.dsh && !place) throw misuse('--dsh needs a session. Give its id or title.')
      const { api, json, hostUrl } = connect(command)
      const path = await pathOf(api, place || 'overview', options.dsh)
      const url = path.startsWith('/') ? hostUrl + path : path
      if (json) printJson({ url })
      else print(url)
      if (!options.print) await showInBrowser(url)
    })
}
