import { z } from 'zod'
import { Timestamp } from './common.ts'
import { oneLine } from './text.ts'
import { LIMITS } from './vocabulary.ts'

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
