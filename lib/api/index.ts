import type { AddAgent, AddedAgent, Agent, AgentProgram } from '../contract/agents.ts'
import type { CheckoutOf, Diff, Discarded, MergeChanges, Merged, SendBack } from '../contract/changes.ts'
import type { List, Paging } from '../contract/common.ts'
import type { StoredFile } from '../contract/files.ts'
import type { Health } from '../contract/health.ts'
import type { HostList } from '../contract/hosts.ts'
import type { InboxAnswer, InboxItem, InboxQuery, ItemSummary, PageContent } from '../contract/inbox.ts'
import type { BranchDiff, Dropped, DropTask, MergeBranch } from '../contract/landing.ts'
import type { Budgets, UsageList, UsageQuery } from '../contract/money.ts'
import type { Outage } from '../contract/outages.ts'
import type { Plan, PlanBody, PlanCheck, PlanRun, PlanSpec, RerunPlan } from '../contract/plans.ts'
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
import type { BaseChecks, CheckOutput, CheckOutputQuery, CheckRun, ChecksQuery } from '../contract/verification.ts'
import type { WebhookStatus } from '../contract/webhook.ts'
import { type EventOptions, type StreamedEvent, streamEvents } from './events.ts'
import { methodShapes, withId } from './methods.ts'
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
type Items<Item> = { items: Item[] }

/** One method for each route. A failure throws `ApiError`. Empty query values are left out. */
export type HiveClient = ReturnType<typeof createClient>

/** A test holds each method's name, verb and path to those of the API document. */
export function createClient(clientOptions: ClientOptions = {}) {
  const transport = createTransport(clientOptions)
  const { json, open, urlOf } = transport
  const { plain, taking, byId, byIdTaking } = methodShapes(transport)
  return {
    health: plain<Health>('GET /health'),
    /** Sends a test message. `last` says whether the receiver took it. */
    testWebhook: plain<WebhookStatus>('POST /webhook/test'),

    listSessions: taking<Partial<SessionQuery>, List<Session> & { total: number }>('GET /sessions'),
    getSession: byId<Session>('GET /sessions/{id}'),
    createSession: taking<CreateSession, Session>('POST /sessions'),
    archiveSession: byId<Session>('POST /sessions/{id}/archive'),
    listModels: plain<Items<Model>>('GET /models'),
    updateSession: byIdTaking<UpdateSession, Session>('PATCH /sessions/{id}'),
    getTranscript: byIdTaking<Partial<Paging>, List<TranscriptEntry>>('GET /sessions/{id}/transcript'),
    stopSession: byId<void>('POST /sessions/{id}/stop'),
    /** Tells the hive that a person has looked at this session, which clears its attention item. */
    markSeen: byId<void>('POST /sessions/{id}/seen'),

    listPrograms: plain<Items<AgentProgram>>('GET /programs'),
    checkPrograms: plain<Items<AgentProgram>>('POST /programs/check'),
    listAgents: plain<Items<Agent>>('GET /agents'),
    /** The token in its result is given this once. */
    addAgent: taking<AddAgent, AddedAgent>('POST /agents'),
    revokeAgent: byId<void>('DELETE /agents/{id}'),

    listRelays: taking<Partial<RelayQuery>, List<Relay>>('GET /relays'),
    getRelay: byId<Relay>('GET /relays/{id}'),
    /** The last day's failures that nobody has dealt with. */
    listFailures: taking<Partial<Paging>, List<Relay>>('GET /failures'),
    sendRelays: taking<SendRelays, Items<Relay>>('POST /relays'),
    cancelRelay: byId<Relay>('POST /relays/{id}/cancel'),
    /** Gives the new relay. With `to` it is a hand-over. */
    retryRelay: byIdTaking<RetryRelay, Relay>('POST /relays/{id}/retry'),

    /** Its id goes in the `files` of `sendRelays`. */
    uploadFile: (name: string, bytes: Blob | Uint8Array<ArrayBuffer>, options?: CallOptions): Promise<StoredFile> =>
      json('POST', '/files', { ...options, query: { name }, bytes }),
    downloadFile: (id: string, options?: CallOptions): Promise<Response> =>
      open('GET', withId('/files/{id}', id), options),
    /** The same download as an address, for a link. */
    fileUrl: (id: string): string => urlOf(withId('/files/{id}', id)),

    listPools: plain<Items<Pool>>('GET /pools'),
    getPool: byId<Pool>('GET /pools/{id}'),
    createPool: taking<CreatePool, Pool>('POST /pools'),
    updatePool: byIdTaking<PoolSettings, Pool>('PATCH /pools/{id}'),
    /** Its queued tasks still run. */
    removePool: byId<void>('DELETE /pools/{id}'),

    /** The runs of a task's setup and checks, oldest first. */
    listChecks: byIdTaking<ChecksQuery, Items<CheckRun>>('GET /relays/{id}/checks'),
    /** Takes a plan's name. */
    listBaseChecks: byIdTaking<ChecksQuery, BaseChecks>('GET /plans/{id}/checks'),
    getCheckOutput: byIdTaking<Partial<CheckOutputQuery>, CheckOutput>('GET /checks/{id}/output'),

    /** These four take the id of the relay whose work it is. */
    getDiff: byId<Diff>('GET /relays/{id}/diff'),
    mergeChanges: byIdTaking<MergeChanges, Merged>('POST /relays/{id}/merge'),
    /** Gives the new relay. */
    sendBack: byIdTaking<SendBack, Relay>('POST /relays/{id}/send-back'),
    discardChanges: byId<Discarded>('POST /relays/{id}/discard'),
    /** A file of `changes.ignored`. For a folder, it gives the paths of its files, each on a line. */
    getIgnored: (id: string, path: string, options?: CallOptions): Promise<Response> =>
      open('GET', withId('/relays/{id}/ignored', id), { ...options, query: { path } }),
    /** The same download as an address, for a link. */
    ignoredUrl: (id: string, path: string): string => urlOf(withId('/relays/{id}/ignored', id), { path }),
    findCheckout: (cwd: string, options?: CallOptions): Promise<CheckoutOf> =>
      json('GET', '/checkout', { ...options, query: { cwd } }),

    /** Starts what has not replied, what has changed, and what comes after those. */
    runPlan: taking<PlanBody, PlanRun>('POST /plans'),
    /** Says what `runPlan` would start. */
    checkPlan: taking<PlanBody, PlanCheck>('POST /plans/check'),
    /** Runs a plan as it was last given. */
    rerunPlan: byIdTaking<RerunPlan, PlanRun>('POST /plans/{id}/run'),
    listPlans: plain<Items<Plan>>('GET /plans'),
    getPlan: byId<Plan>('GET /plans/{id}'),
    /** Refused while it has open tasks, or a branch that is neither merged nor discarded. */
    forgetPlan: byId<void>('DELETE /plans/{id}'),
    getPlanSpec: byId<PlanSpec>('GET /plans/{id}/spec'),
    /** These three are for a plan with `into`. A merge or a drop may take as long as the plan's checks. */
    getPlanDiff: byIdTaking<Pick<MergeBranch, 'into'>, BranchDiff>('GET /plans/{id}/diff'),
    mergePlan: byIdTaking<MergeBranch, Merged>('POST /plans/{id}/merge'),
    dropTask: byIdTaking<DropTask, Dropped>('POST /plans/{id}/drop'),

    listChains: taking<Partial<ChainQuery>, List<Chain>>('GET /chains'),
    getChain: byId<Chain>('GET /chains/{id}'),
    stopChain: byId<Chain>('POST /chains/{id}/stop'),
    exportChain: async (id: string, format: ExportFormat, options?: CallOptions): Promise<string> =>
      (await open('GET', withId('/chains/{id}/export', id), { ...options, query: { format } })).text(),
    /** The same export as an address, for a download link. */
    exportChainUrl: (id: string, format: ExportFormat): string => urlOf(withId('/chains/{id}/export', id), { format }),
    getGraph: taking<{ chain?: string }, Graph>('GET /graph'),

    getUsage: taking<UsageQuery, UsageList>('GET /usage'),
    getBudgets: plain<Budgets>('GET /budgets'),
    getReport: taking<ReportQuery, Report>('GET /report'),
    listOutages: plain<Items<Outage>>('GET /outages'),

    listHosts: plain<HostList>('GET /hosts'),
    /** For a host that is gone for good. The tasks that wait for it fail, and its name is free again. */
    forgetHost: byId<void>('DELETE /hosts/{id}'),

    listGrants: plain<List<Grant>>('GET /grants'),
    revokeGrant: byId<void>('DELETE /grants/{id}'),

    listInbox: taking<Partial<InboxQuery>, List<InboxItem>>('GET /inbox'),
    getItem: byId<InboxItem>('GET /inbox/{id}'),
    getItemSummary: byId<ItemSummary>('GET /inbox/{id}/summary'),
    getPage: byId<PageContent>('GET /inbox/{id}/page'),
    answerItem: byIdTaking<InboxAnswer, InboxItem>('POST /inbox/{id}/answer'),
    /** Gives the items that it closed. */
    dismissItems: (ids: string[], options?: CallOptions): Promise<Items<InboxItem>> =>
      json('POST', '/inbox/dismiss', { ...options, body: { ids } }),
    /** Undoes a dismissal, and gives the items that it opened. */
    restoreItems: (ids: string[], options?: CallOptions): Promise<Items<InboxItem>> =>
      json('POST', '/inbox/restore', { ...options, body: { ids } }),

    /** The response's body is a consistent copy of the ledger, an SQLite file. */
    backup: (options?: CallOptions): Promise<Response> => open('GET', '/backup', options),
    /** Every change until `signal` aborts. A broken stream resumes by itself; a refusal of access is thrown. */
    events: (options?: EventOptions): AsyncGenerator<StreamedEvent> => streamEvents(transport, options),
  }
}
