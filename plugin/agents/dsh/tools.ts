import { HiveError } from '../../../lib/contract/errors.ts'
import type { ToolName } from '../../../lib/contract/vocabulary.ts'
import type { Agent, LiveSession, ToolExecution } from './dsh.ts'
import { isSubagent } from './events.ts'
import type { Host, HostTool } from './host.ts'
import { noteMessage, PLUGIN } from './messages.ts'
import type { Runtime } from './runtime.ts'
import { CALL_ABORTED } from './turns.ts'

/** After DSH's own sections on its tools. */
const SECTION_ORDER = 150

const REFUSAL_NOTE = '[Session Hive] A call in your last step was refused. Read its result before you end your turn.'

export function createTools(runtime: Runtime): Pick<Host, 'registerTool' | 'addPromptSection' | 'tools'> {
  const registered = new Set<ToolName>()
  /** What our calls in an agent's current step have asked for. To continue wins. */
  const wishes = new WeakMap<LiveSession, 'conclude' | 'continue'>()
  runtime.onLog((session, event) => {
    if (event.type === 'step/start') wishes.delete(session)
  })

  function concludeTurn({ session }: Agent, execution: ToolExecution): void {
    if (wishes.get(session) === 'continue') return
    wishes.set(session, 'conclude')
    execution.concludeTurn()
  }

  /** A conclusion cannot be taken back, but DSH goes on with a turn while a message waits for its next step. */
  function continueTurn(agent: Agent): void {
    if (wishes.get(agent.session) === 'conclude') agent.inject(noteMessage(REFUSAL_NOTE, agent.session.header))
    wishes.set(agent.session, 'continue')
  }

  async function execute(tool: HostTool, args: unknown, execution: ToolExecution): Promise<unknown> {
    const { agent, callId, rootCallId = callId, signal } = execution
    if (!agent) throw new Error(`${tool.name} can only be called from a session.`)
    try {
      return await tool.execute(args, {
        sessionId: agent.id,
        subagent: isSubagent(agent.session),
        callId,
        rootCallId,
        workingDirectory: runtime.service('workingDirectory')?.get(agent.session),
        signal,
        concludeTurn: () => concludeTurn(agent, execution),
        continueTurn: () => continueTurn(agent),
      })
    } catch (cause) {
      if (signal.aborted || runtime.closing) throw new Error(CALL_ABORTED, { cause })
      // DSH keeps the code of its own errors only, so ours goes into the text.
      if (cause instanceof HiveError) throw new Error(`${cause.code}: ${cause.message}`, { cause })
      runtime.report(cause)
      throw cause
    }
  }

  return {
    registerTool(tool) {
      const tools = runtime.service('tools')
      if (!tools || tools.get(tool.name)) return false
      const { name, description, parameters, meta } = tool
      const definition = {
        name,
        description,
        parameters,
        output: {
          schema: tool.outputSchema,
          render: (_args: unknown, value: unknown) => [{ type: 'text', text: tool.render(value) }],
          ...(meta && { presentationMeta: (_args: unknown, value: unknown) => meta(value) }),
        },
        ...(tool.concurrent && { isConcurrencySafe: () => true }),
        execute: (args: unknown, execution: ToolExecution) => execute(tool, args, execution),
      }
      try {
        tools.register(definition)
      } catch (fault) {
        // DSH throws for a name that is taken, and one tool must not keep the plugin from loading.
        runtime.report(fault)
        return false
      }
      registered.add(name)
      return true
    },

    tools: () => registered,

    addPromptSection(text) {
      runtime.service('systemPrompt')?.section({ name: PLUGIN, order: SECTION_ORDER, text })
    },
  }
}
