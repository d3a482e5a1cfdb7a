import { type Command, Option } from 'commander'
import { createClient, type HiveClient } from '../lib/api/index.ts'
import { hostUrlOf } from '../lib/api/transport.ts'
import { misuse } from './failure.ts'
import { localHosts } from './local-host.ts'

const DEFAULT_URL = 'http://127.0.0.1:3080'

export type Connection = { api: HiveClient; hostUrl: string; json: boolean }

export function addConnectionOptions(program: Command): void {
  program
    .addOption(
      new Option('--url <address>', "where DSH runs (default: the one that runs on DSH's home)").env(
        'SESSION_HIVE_URL',
      ),
    )
    .addOption(new Option('--token <token>', 'the "token" setting, for a host elsewhere').env('SESSION_HIVE_TOKEN'))
    .option('--json', 'print JSON for programs')
}

/** Takes an address with or without its scheme, and any address of the dashboard. */
export function parseAddress(address: string): string {
  const url = URL.parse(address.includes('://') ? address : `http://${address}`)
  if (!url?.protocol.startsWith('http')) throw misuse(`The address is not an HTTP URL. Write it like ${DEFAULT_URL}.`)
  return hostUrlOf(url.href)
}

const isSameHost = (own: string, given: string): boolean => own === given.replace('//localhost:', '//127.0.0.1:')

export function connect(command: Command): Connection {
  const options = command.optsWithGlobals<{ url?: string; token?: string; json?: boolean }>()
  const local = localHosts()
  const hostUrl = parseAddress(options.url?.trim() || local[0]?.url || DEFAULT_URL)
  const token = options.token?.trim() || local.find(({ url }) => isSameHost(url, hostUrl))?.token
  if (token && /[^ -~]/.test(token)) throw misuse('The token holds a character that no token has. Copy it again.')
  return {
    api: createClient({ baseUrl: hostUrl, token, sessionId: process.env.DSH_SESSION_ID?.trim() }),
    hostUrl,
    json: options.json ?? false,
  }
}
