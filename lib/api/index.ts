import type { AddAgent, AddedAgent, Agent } from '../contract/agents.ts'
import type { CheckoutOf, Diff, Discarded, MergeChanges, Merged, SendBack } from '../contract/changes.ts'
import type { List } from '../contract/common.ts'
import type { StoredFile } from '../contract/files.ts'
import type { Health } from '../contract/health.ts'
import type { HostList } from '../contract/hosts.ts'
import type { InboxAnswer, InboxItem, InboxQuery, PageContent } from '../contract/inbox.ts'
import type { Budgets, UsageList, UsageQuery } from '../contract/money.ts'
import type { Outage } from '../contract/outages.ts'
import type { Plan, PlanCheck, PlanRun, PlanSpec, RerunPlan } from '../contract/plans.ts'
import type { CreatePool, Pool, PoolSettings } from '../contract/pools.ts'
import type { Chain, ChainQuery, Grant, Graph, Relay, RelayQuery, RetryRelay, SendRelays } from '../contract/relays.ts'
import type { Report, ReportQuery } from '../contract/report.ts'
import type {
  CreateSession,
  Model,
  Session,
  SessionQuery,
  TranscriptEntry,
  UpdateSession,
} from '../contract/sessions.ts'
import type { WebhookStatus } from '../contract/webhook.ts'
import { type EventOptions, type StreamedEvent, streamEvents } from './events.ts'
import { type CallOptions, type ClientOptions, createTransport, type SendOptions } from './transport.ts'

export type { HiveEvent } from '../contract/events.ts'
export { ApiError, type ApiErrorCode } from './error.ts'
export type {
  AddedAgent,
  Agent,
  CallOptions,
  Chain,
  ClientOptions,
  Diff,
  EventOptions,
  Grant,
  Graph,
  Health,
  InboxAnswer,
  InboxItem,
  List,
  Model,
  PageContent,
  Plan,
  PlanSpec,
  Pool,
  Relay,
  SendOptions,
  SendRelays,
  Session,
  StreamedEvent,
  TranscriptEntry,
}

export type ExportFormat = 'markdown' | 'json'
type Paging = { limit?: number; cursor?: string }

/** One method for each route. A failure throws `ApiError`. Empty query values are left out. */
export type HiveClient = {
  health(options?: CallOptions): Promise<Health>
  /** Sends a test message. `last` says whether the receiver took it. */
  testWebhook(options?: CallOptions): Promise<WebhookStatus>

  listSessions(query?: Partial<SessionQuery>, options?: CallOptions): Promise<List<Session> & { total: number }>
  getSession(id: string, options?: CallOptions): Promise<Session>
  createSession(spec: CreateSession, options?: SendOptions): Promise<Session>
  archiveSession(id: string, options?: CallOptions): Promise<Session>
  listModels(options?: CallOptions): Promise<{ items: Model[] }>
  updateSession(id: string, fields: UpdateSession, options?: CallOptions): Promise<Session>
  getTranscript(id: string, page?: Paging, options?: CallOptions): Promise<List<TranscriptEntry>>
  stopSession(id: string, options?: CallOptions): Promise<void>
  /** Tells the hive that a person has looked at this session, which clears its attention item. */
  markSeen(id: string, options?: CallOptions): Promise<void>

  listAgents(options?: CallOptions): Promise<{ items: Agent[] }>
  /** The token in its result is given this once. */
  addAgent(spec: AddAgent, options?: SendOptions): Promise<AddedAgent>
  revokeAgent(id: string, options?: CallOptions): Promise<void>

  listRelays(query?: Partial<RelayQuery>, options?: CallOptions): Promise<List<Relay>>
  getRelay(id: string, options?: CallOptions): Promise<Relay>
  sendRelays(request: SendRelays, options?: SendOptions): Promise<{ items: Relay[]; warnings?: string[] }>
  cancelRelay(id: string, options?: CallOptions): Promise<Relay>
  /** Gives the new relay. With `to` it is a hand-over. */
  retryRelay(id: string, change?: RetryRelay, options?: CallOptions): Promise<Relay>

  /** Its id goes in the `files` of `sendRelays`. */
  uploadFile(name: string, bytes: Blob | Uint8Array<ArrayBuffer>, options?: CallOptions): Promise<StoredFile>
  downloadFile(id: string, options?: CallOptions): Promise<Response>
  /** The same download as an address, for a link. */
  fileUrl(id: string): string
  listPools(options?: CallOptions): Promise<{ items: Pool[] }>
  getPool(name: string, options?: CallOptions): Promise<Pool>
  createPool(spec: CreatePool, options?: CallOptions): Promise<Pool>
  updatePool(name: string, change: PoolSettings, options?: CallOptions): Promise<Pool>
  /** Its queued tasks still run. */
  removePool(name: string, options?: CallOptions): Promise<void>

  /** These four take the id of the relay whose work it is. */
  getDiff(id: string, options?: CallOptions): Promise<Diff>
  mergeChanges(id: string, shown?: MergeChanges, options?: CallOptions): Promise<Merged>
  /** Gives the new relay. */
  sendBack(id: string, request?: SendBack, options?: CallOptions): Promise<Relay>
  discardChanges(id: string, options?: CallOptions): Promise<Discarded>
  findCheckout(cwd: string, options?: CallOptions): Promise<CheckoutOf>
  /** Starts what has not replied, what has changed, and what comes after those. */
  runPlan(plan: PlanSpec, options?: SendOptions): Promise<PlanRun>
  /** Says what `runPlan` would start. */
  checkPlan(plan: PlanSpec, options?: CallOptions): Promise<PlanCheck>
  /** Runs a plan as it was last given. */
  rerunPlan(name: string, change?: RerunPlan, options?: SendOptions): Promise<PlanRun>
  listPlans(options?: CallOptions): Promise<{ items: Plan[] }>
  getPlan(name: string, options?: CallOptions): Promise<Plan>

  listChains(query?: Partial<ChainQuery>, options?: CallOptions): Promise<List<Chain>>
  getChain(id: string, options?: CallOptions): Promise<Chain>
  stopChain(id: string, options?: CallOptions): Promise<Chain>
  exportChain(id: string, format: ExportFormat, options?: CallOptions): Promise<string>
  /** The same export as an address, for a download link. */
  exportChainUrl(id: string, format: ExportFormat): string
  getGraph(query?: { chain?: string }, options?: CallOptions): Promise<Graph>

  getUsage(query?: UsageQuery, options?: CallOptions): Promise<UsageList>
  getBudgets(options?: CallOptions): Promise<Budgets>
  getReport(query?: ReportQuery, options?: CallOptions): Promise<Report>
  listOutages(options?: CallOptions): Promise<{ items: Outage[] }>

  listHosts(options?: CallOptions): Promise<HostList>
  /** For a host that is gone for good. The tasks that wait for it fail, and its name is free again. */
  forgetHost(name: string, options?: CallOptions): Promise<void>

  listGrants(options?: CallOptions): Promise<List<Grant>>
  revokeGrant(id: string, options?: CallOptions): Promise<void>

  listInbox(query?: Partial<InboxQuery>, options?: CallOptions): Promise<List<InboxItem>>
  getItem(id: string, options?: CallOptions): Promise<InboxItem>
  getPage(itemId: string, options?: CallOptions): Promise<PageContent>
  answerItem(id: string, answer: InboxAnswer, options?: SendOptions): Promise<InboxItem>
  /** Gives the items that it closed. */
  dismissItems(ids: string[], options?: CallOptions): Promise<{ items: InboxItem[] }>
  /** Undoes a dismissal, and gives the items that it opened. */
  restoreItems(ids: string[], options?: CallOptions): Promise<{ items: InboxItem[] }>

  /** The response's body is a consistent copy of the ledger, an SQLite file. */
  backup(options?: CallOptions): Promise<Response>
  /** Every change until `signal` aborts. A broken stream resumes by itself; a refusal of access is thrown. */
  events(options?: EventOptions): AsyncGenerator<StreamedEvent>
}

const one = (collection: string, id: string, action = ''): string => `/${collection}/${encodeURIComponent(id)}${action}`

export function createClient(clientOptions: ClientOptions = {}): HiveClient {
  const transport = createTransport(clientOptions)
  const { json, open, urlOf } = transport
  return {
    health: options => json('GET', '/health', options),
    testWebhook: options => json('POST', '/webhook/test', options),

    listSessions: (query, options) => json('GET', '/sessions', { ...options, query }),
    getSession: (id, options) => json('GET', one('sessions', id), options),
    createSession: (body, options) => json('POST', '/sessions', { ...options, body }),
    archiveSession: (id, options) => json('POST', one('sessions', id, '/archive'), options),
    listModels: options => json('GET', '/models', options),
    updateSession: (id, body, options) => json('PATCH', one('sessions', id), { ...options, body }),
    getTranscript: (id, query, options) => json('GET', one('sessions', id, '/transcript'), { ...options, query }),
    stopSession: (id, options) => json('POST', one('sessions', id, '/stop'), options),
    markSeen: (id, options) => json('POST', one('sessions', id, '/seen'), options),

    listAgents: options => json('GET', '/agents', options),
    addAgent: (body, options) => json('POST', '/agents', { ...options, body }),
    revokeAgent: (id, options) => json('DELETE', one('agents', id), options),

    listRelays: (query, options) => json('GET', '/relays', { ...options, query }),
    getRelay: (id, options) => json('GET', one('relays', id), options),
    sendRelays: (body, options) => json('POST', '/relays', { ...options, body }),
    cancelRelay: (id, options) => json('POST', one('relays', id, '/cancel'), options),
    retryRelay: (id, body = {}, options = {}) => json('POST', one('relays', id, '/retry'), { ...options, body }),

    uploadFile: (name, bytes, options) => json('POST', '/files', { ...options, query: { name }, bytes }),
    downloadFile: (id, options) => open('GET', one('files', id), options),
    fileUrl: id => urlOf(one('files', id)),
    listPools: options => json('GET', '/pools', options),
    getPool: (name, options) => json('GET', one('pools', name), options),
    createPool: (body, options) => json('POST', '/pools', { ...options, body }),
    updatePool: (name, body, options) => json('PATCH', one('pools', name), { ...options, body }),
    removePool: (name, options) => json('DELETE', one('pools', name), options),

    getDiff: (id, options) => json('GET', one('relays', id, '/diff'), options),
    mergeChanges: (id, body = {}, options = {}) => json('POST', one('relays', id, '/merge'), { ...options, body }),
    sendBack: (id, body = {}, options = {}) => json('POST', one('relays', id, '/send-back'), { ...options, body }),
    discardChanges: (id, options) => json('POST', one('relays', id, '/discard'), options),
    findCheckout: (cwd, options) => json('GET', '/checkout', { ...options, query: { cwd } }),
    runPlan: (body, options) => json('POST', '/plans', { ...options, body }),
    checkPlan: (body, options) => json('POST', '/plans/check', { ...options, body }),
    rerunPlan: (name, body = {}, options = {}) => json('POST', one('plans', name, '/run'), { ...options, body }),
    listPlans: options => json('GET', '/plans', options),
    getPlan: (name, options) => json('GET', one('plans', name), options),

    listChains: (query, options) => json('GET', '/chains', { ...options, query }),
    getChain: (id, options) => json('GET', one('chains', id), options),
    stopChain: (id, options) => json('POST', one('chains', id, '/stop'), options),
    exportChain: async (id, format, options) =>
      (await open('GET', one('chains', id, '/export'), { ...options, query: { format } })).text(),
    exportChainUrl: (id, format) => urlOf(one('chains', id, '/export'), { format }),
    getGraph: (query, options) => json('GET', '/graph', { ...options, query }),

    getUsage: (query, options) => json('GET', '/usage', { ...options, query }),
    getBudgets: options => json('GET', '/budgets', options),
    getReport: (query, options) => json('GET', '/report', { ...options, query }),
    listOutages: options => json('GET', '/outages', options),

    listHosts: options => json('GET', '/hosts', options),
    forgetHost: (name, options) => json('DELETE', one('hosts', name), options),

    listGrants: options => json('GET', '/grants', options),
    revokeGrant: (id, options) => json('DELETE', one('grants', id), options),

    listInbox: (query, options) => json('GET', '/inbox', { ...options, query }),
    getItem: (id, options) => json('GET', one('inbox', id), options),
    getPage: (itemId, options) => json('GET', one('inbox', itemId, '/page'), options),
    answerItem: (id, body, options) => json('POST', one('inbox', id, '/answer'), { ...options, body }),
    dismissItems: (ids, options) => json('POST', '/inbox/dismiss', { ...options, body: { ids } }),
    restoreItems: (ids, options) => json('POST', '/inbox/restore', { ...options, body: { ids } }),

    backup: options => open('GET', '/backup', options),
    events: options => streamEvents(transport, options),
  }
}
