import type { LucideIcon } from 'lucide-react'
import type { Session } from '@/lib/contract/sessions.ts'

export type Action = {
  id: string
  label: string
  icon: LucideIcon
  keys?: string
  kind?: 'item' | 'chain'
  alias?: string
  run(): void
}
export type Command = Action | { id: string; session: Session; run(): void }
