// Lets the session index, the inbox and the guards treat an outside agent as a session with DSH's default permissions.

import { isAgentId } from '../../../lib/contract/vocabulary.ts'
import type { Ledger } from '../../ledger/ledger.ts'
import type { Host } from '../dsh/host.ts'
import { checkName } from './names.ts'
import { transcriptOf } from './transcript.ts'
import type { AgentTransport } from './transport.ts'

type Needs = { dsh: Host; transport: AgentTransport; ledger: Ledger; revoke(id: string): void }

const inDsh = (id: string | null): string | null => (id && isAgentId(id) ? null : id)

export const withAgents = ({ dsh, transport, ledger, revoke }: Needs): Host => ({
  ...dsh,
  on(listener) {
    const stops = [dsh.on(listener), transport.on(listener)]
    return () => {
      for (const stop of stops) stop()
    }
  },
  status: id => (isAgentId(id) ? transport : dsh).status(id),
  stop: async id => (isAgentId(id) ? transport.endTurn(id, 'stopped') : dsh.stop(id)),
  archiveSession: async id => (isAgentId(id) ? ledger.agents.get(id) && revoke(id) : dsh.archiveSession(id)),

  hasWiderPermissions: (target, sender) => dsh.hasWiderPermissions(inDsh(target), inDsh(sender)),
  reachOf: id => dsh.reachOf(inDsh(id)),
  isWiderThan: (target, sender) => dsh.isWiderThan(inDsh(target), sender),
  createSession: spec =>
    dsh.createSession(spec.permissionsOf ? { ...spec, permissionsOf: inDsh(spec.permissionsOf) } : spec),

  async renameSession(id, title) {
    if (!isAgentId(id)) return dsh.renameSession(id, title)
    checkName(ledger, title, id)
    ledger.agents.update(ledger.agents.need(id), { name: title })
    transport.tell({ type: 'session-changed', sessionId: id, facts: { title } })
  },

  async transcript(id, page) {
    if (!isAgentId(id)) return dsh.transcript(id, page)
    const earlier = transcriptOf(ledger, id).filter(({ seq }) => seq < (page.beforeSeq ?? Number.POSITIVE_INFINITY))
    return { entries: earlier.slice(-page.limit), hasMore: earlier.length > page.limit }
  },
})
