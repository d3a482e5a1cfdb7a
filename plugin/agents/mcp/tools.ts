// An agent's tools: those of a DSH session, with the same arguments, and `next_mail`.

import type { ToolAnnotations } from '@modelcontextprotocol/server'
import { z } from 'zod'
import { HiveError } from '../../../lib/contract/errors.ts'
import type { Caller } from '../../core/types.ts'
import { toolsOf } from '../../doors/tools/index.ts'
import { textPage } from '../../doors/tools/paging.ts'
import { hostSchema, Name, parseArguments } from '../../doors/tools/schema.ts'
import type { Hive } from '../../hive.ts'
import type { HiveTools } from '../acp/hive-tools.ts'
import type { HostTool } from '../dsh/host.ts'
import type { Visitor } from './index.ts'
import { SHARED_TOOLS } from './kind.ts'
import type { AgentMail } from './mail.ts'
import type { Exchange } from './member.ts'
import { DEFAULT_WAIT_SECONDS, DESCRIPTIONS, MAX_WAIT_SECONDS, NEXT_MAIL, NOT_DONE, readOn } from './wording.ts'

type Json = Record<string, unknown>

export type AgentTool<Who = Visitor> = {
  name: string
  description: string
  inputSchema: Json
  annotations: ToolAnnotations
  /** A refusal is a result too: `{ ok: false, error, code }`. */
  run(args: Json, visitor: Who, exchange: Exchange): Promise<Json>
}

const READ_ONLY: readonly string[] = ['list_sessions', 'list_relays']
/** These would add to the work in hand. A late reply is not among them: it is kept for the person. */
const REFUSED_AFTER_CANCEL: readonly string[] = ['send_to_session', 'render']

const NextMail = z.strictObject({
  waitSeconds: z.number().min(0).default(DEFAULT_WAIT_SECONDS).describe(`Up to ${MAX_WAIT_SECONDS}`),
  again: z.boolean().default(false).describe('Repeat the last mail, if its response was lost'),
  offset: z.number().int().min(0).optional().describe('Read on in the last mail, from its nextOffset'),
})

/** A client takes a hint that is missing for the worst, and Codex then asks before each call, or refuses where it cannot ask. */
const annotationsOf = (name: string): ToolAnnotations => ({
  readOnlyHint: READ_ONLY.includes(name),
  destructiveHint: name === 'cancel_relay',
  openWorldHint: false,
})

function pageOfMail(mail: AgentMail | null, offset = 0): Json {
  if (!mail) return { mail }
  const page = textPage(mail.text, offset)
  return { mail: { ...mail, ...page }, ...(page.nextOffset && { notice: readOn(page.nextOffset) }) }
}

const Replied = z.object({ relayId: Name.describe('Of the request') })

function asRefusal(fault: unknown): Json {
  if (fault instanceof HiveError) return { ok: false, error: fault.message, code: fault.code }
  throw fault
}

const nextMailTool: AgentTool = {
  name: 'next_mail',
  description: NEXT_MAIL,
  inputSchema: hostSchema(NextMail),
  annotations: annotationsOf('next_mail'),
  async run(args, { member }, exchange) {
    try {
      const { waitSeconds, again, offset } = parseArguments(NextMail, args)
      const waitMs = Math.min(waitSeconds, MAX_WAIT_SECONDS) * 1000
      return pageOfMail(await (again || offset ? member.lastMail() : member.nextMail(waitMs, exchange)), offset)
    } catch (fault) {
      return asRefusal(fault)
    }
  },
}

/** An agent may owe several replies, so its call names the request. */
type ReplyCall = Caller & { relayId?: string }

/** The hive as an agent's tools see it: a reply goes to the named request, and a page waits only as long as a client. */
const forAgents = (hive: Hive): Hive => ({
  ...hive,
  relays: {
    ...hive.relays,
    reply: (call: ReplyCall, answer) => hive.relays.reply(call, { ...answer, relayId: call.relayId }),
  },
  pages: {
    ...hive.pages,
    render(call, { timeoutSeconds = hive.config.defaultTimeoutSeconds, ...request }) {
      return hive.pages.render(call, { ...request, timeoutSeconds: Math.min(timeoutSeconds, MAX_WAIT_SECONDS) })
    },
  },
})

function inputSchemaOf({ name, parameters }: HostTool): Json {
  if (name !== 'reply') return parameters
  const properties = { ...(hostSchema(Replied).properties as Json), ...(parameters.properties as Json) }
  return { ...parameters, properties, required: ['relayId', ...(parameters.required as string[])] }
}

function shared(tool: HostTool): AgentTool {
  const { name } = tool
  const annotations = annotationsOf(name)

  async function execute(given: Json, { id }: Visitor, { signal }: Exchange, callId: string): Promise<Json> {
    const { relayId, ...rest } = given
    const [args, named] = name === 'reply' ? [rest, parseArguments(Replied, { relayId })] : [given, {}]
    const call = { sessionId: id, subagent: false, callId, rootCallId: callId, signal, ...named }
    const result = await tool.execute(args, { ...call, concludeTurn() {}, continueTurn() {} })
    return typeof result === 'string' ? JSON.parse(result) : (result as Json)
  }

  return {
    name,
    description: DESCRIPTIONS[name]?.(tool.description) ?? tool.description,
    inputSchema: inputSchemaOf(tool),
    annotations,
    async run(args, visitor, exchange) {
      const cancels = visitor.takeCancels()
      if (cancels?.inHand && REFUSED_AFTER_CANCEL.includes(name)) {
        return asRefusal(new HiveError('TASK_VOID', `${cancels.text}\n${NOT_DONE}`))
      }
      const acts = !annotations.readOnlyHint && name !== 'cancel_relay'
      const result = await visitor.member.call({ name, args, acts }, exchange, callId =>
        execute(args, visitor, exchange, callId).catch(asRefusal),
      )
      return cancels ? { ...result, notice: cancels.text } : result
    },
  }
}

export function agentToolsOf(hive: Hive): AgentTool[] {
  const names: readonly string[] = SHARED_TOOLS
  const tools = toolsOf(forAgents(hive), { headless: false }, hive.config).filter(tool => names.includes(tool.name))
  return [nextMailTool, ...tools.map(shared)]
}

/** An agent that the hive started gets its mail in prompts, as a DSH session does, and so has the tools unchanged. */
export function startedAgentToolsOf(hive: Hive): AgentTool<HiveTools>[] {
  return toolsOf({ ...hive, pages: forAgents(hive).pages }, { headless: false }, hive.config)
    .filter(tool => hive.startedAgents.toolNames.has(tool.name))
    .map(tool => ({
      name: tool.name,
      description: tool.description,
      inputSchema: tool.parameters,
      annotations: annotationsOf(tool.name),
      run: (args, turn, exchange) => turn.call(tool, args, exchange).catch(asRefusal),
    }))
}
