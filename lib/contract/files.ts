import { z } from 'zod'
import { LIMITS } from './vocabulary.ts'

export const StoredFile = z.object({
  id: z.string().describe('The same for the same name and content'),
  name: z.string(),
  bytes: z.number().int(),
})
export type StoredFile = z.infer<typeof StoredFile>

export const RelayFile = StoredFile.extend({
  with: z.enum(['request', 'reply']).describe('Which message it came with'),
})
export type RelayFile = z.infer<typeof RelayFile>

export const FileList = z.array(z.string().trim().min(1)).max(LIMITS.files)

export const UploadQuery = z.object({ name: z.string().trim().min(1).max(1000).describe("The file's name") })
