// What the rest of the plugin may know of DSH. Everything here means the same on every host version.

import type { Availability, HostFeature } from '../../../lib/contract/health.ts'
import type { Model } from '../../../lib/contract/sessions.ts'
import type { ToolName } from '../../../lib/contract/vocabulary.ts'
import type { DefaultKind } from '../../core/agent-kind.ts'
import type { ModelRoute } from '../../core/agent-messages.ts'
import type { Confinement } from './sandbox.ts'
import type { ShellCommand } from './shell.ts'

export type ToolCall = {
  sessionId: string
  subagent: boolean
  callId: string
  /** The call whose result the log holds. It differs from `callId` where the tool is called from code. */
  rootCallId: string
  /** Where its relative paths start, on hosts where a session can change directory. Otherwise, in its workspace. */
  workingDirectory?: string | undefined
  signal: AbortSignal
  /** Ends the turn once the whole batch of calls is done. */
  concludeTurn(): void
  /** Has the model read this call's result, even if another call of the batch ends the turn. */
  continueTurn(): void
}

export type HostTool = {
  name: ToolName
  description: string
  parameters: Record<string, unknown>
  outputSchema: Record<string, unknown>
  /** Whether calls in one batch may run side by side. */
  concurrent?: boolean
  /** Gives JSON with no `undefined` in it. A thrown `HiveError` reaches the model as a tool error with its code. */
  execute(args: unknown, call: ToolCall): Promise<unknown>
  /** The text that the model reads. */
  render(value: unknown): string
  /** Stored with the result, for our card in DSH. */
  meta?(value: unknown): Record<string, unknown>
}

/** What DSH offers as the plugin's host. All that concerns one participant goes through the `AgentRegistry`. */
export type HostServices = {
  /** No web profile: one run, no person, live sessions only. */
  readonly headless: boolean
  features(): Record<HostFeature, Availability>
  presets(): Promise<string[]>
  models(): Promise<Model[]>
  /** The model of a session that was given none. */
  defaultRoute(): ModelRoute | undefined
  /** Gives the command line that runs `argv` in its sandbox. Rejects where it has none. */
  confine(argv: string[], confinement: Confinement): Promise<string[]>
  /** Gives the exit status, or null where a signal ended the command. Rejects where it has no sandbox. */
  runCommand(command: ShellCommand): Promise<number | null>
  /** The address of its own page, on the machine where it runs. Null without a web server. */
  address(): string | null
  /** The session that a shell with this `DSH_SESSION_ID` speaks for. Null where this host has no such live one. */
  ownerOfShell(id: string): { sessionId: string; workId?: string } | null

  /** False where another plugin holds the name. */
  registerTool(tool: HostTool): boolean
  addPromptSection(text: string): void
}

/** DSH as the host, and as the default kind of agent. It tells nothing once it shuts down. */
export type Host = HostServices & Required<Omit<DefaultKind, 'start' | 'dispose'>>
