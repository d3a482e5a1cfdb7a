export { type DshEnvironment, type DshResult, PACKAGE_ROOT, runDsh } from './command.ts'
export { installBundles, type ProfileOptions, profileArgs, QUICK_RETRIES } from './home.ts'
export type { HostRpc, NewSession, SessionEvent } from './rpc.ts'
export { type StopSignal, WebHost, type WebHostOptions } from './web-host.ts'
