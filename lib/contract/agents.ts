import { z } from 'zod'
import { Timestamp } from './common.ts'
import { oneLine } from './text.ts'
import { BUILT_IN_AGENTS, LIMITS } from './vocabulary.ts'

/** An outside agent. It is listed among the sessions too, under the same id. */
export const Agent = z.object({
  id: z.string(),
  name: z.string(),
  cwd: z.string(),
  role: z.string().nullable(),
  createdAt: Timestamp,
  lastHeardAt: Timestamp.nullable().describe('Null until its first call'),
  listening: z.boolean().describe('Whether it waits in `next_mail` now'),
})
export type Agent = z.infer<typeof Agent>

export const AddAgent = z.object({
  name: z.string().overwrite(oneLine).min(1).max(LIMITS.titleChars).describe('What sessions call it by'),
  cwd: z.string().trim().min(1).describe('An absolute path to the folder that it works in'),
  role: z.string().trim().max(LIMITS.roleChars).optional(),
})
export type AddAgent = z.infer<typeof AddAgent>

export const AddedAgent = Agent.extend({ token: z.string().describe('Given this once. Only its hash is stored') })
export type AddedAgent = z.infer<typeof AddedAgent>

/** YAML reads `1` and `true` as other things than text. */
const Word = z.union([z.string(), z.number(), z.boolean()], 'Use text').transform(String)

const AgentName = z
  .string()
  .trim()
  .toLowerCase()
  .regex(/^[\p{L}\p{N}][\p{L}\p{N}._-]{0,39}$/u, 'Name it with up to 40 letters, digits, ".", "_" or "-"')
  .refine(name => name !== 'dsh', 'The name "dsh" is taken. Choose another')

const AgentCommand = z.strictObject({
  command: z.array(Word, 'Use a list: the program, then its arguments').min(1, 'Name the program').optional(),
  env: z.record(z.string(), Word).optional(),
})

/** The `agents` setting. A built-in agent needs no command. */
export const AgentsConfig = z.record(AgentName, AgentCommand).superRefine((agents, context) => {
  for (const [name, { command }] of Object.entries(agents)) {
    if (command || BUILT_IN_AGENTS.some(builtIn => builtIn === name)) continue
    context.addIssue({ code: 'custom', path: [name, 'command'], message: 'Give the program, then its arguments' })
  }
})

/** An agent that the hive can start. */
export const AgentProgram = z.object({
  name: z.string().describe('What `agent` takes'),
  state: z
    .enum(['missing', 'installed', 'ready', 'logged-out', 'failing'])
    .describe('The last three are known only once it has been started'),
  reason: z.string().optional().describe('What is wrong, and how to mend it'),
})
export type AgentProgram = z.infer<typeof AgentProgram>
