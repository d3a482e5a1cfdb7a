import type { Transport } from './transport.ts'

/** A further transport, with the test that tells its participants' ids from all others. */
export type Route = { carries(id: string): boolean; transport: Transport }

/** Several transports as one. `main` carries every id that no route claims. */
export function joinTransports(main: Transport, routes: readonly Route[]): Transport {
  if (routes.length === 0) return main
  const all = [main, ...routes.map(route => route.transport)]
  const of = (id: string): Transport => routes.find(route => route.carries(id))?.transport ?? main
  const onEach = (subscribe: (transport: Transport) => (() => void) | undefined): (() => void) => {
    const stops = all.map(subscribe)
    return () => {
      for (const stop of stops) stop?.()
    }
  }
  return {
    on: listener => onEach(transport => transport.on(listener)),
    guardSteps: ask => onEach(transport => transport.guardSteps?.(ask)),
    runsElsewhere: id => of(id).runsElsewhere?.(id) ?? false,
    participants: async () => (await Promise.all(all.map(transport => transport.participants()))).flat(),
    participant: id => of(id).participant(id),
    status: id => of(id).status(id),
    manners: id => of(id).manners(id),
    wake: id => of(id).wake(id),
    cursor: id => of(id).cursor(id),
    offer: (id, letter, mode, since) => of(id).offer(id, letter, mode, since),
    revoke: (id, letterId) => of(id).revoke(id, letterId),
    flush: id => of(id).flush(id),
    factsSince: (id, cursor) => of(id).factsSince(id, cursor),
    abortTurn: (id, turn) => of(id).abortTurn(id, turn),
    backgroundWork: id => of(id).backgroundWork(id),
    stopBackgroundWork: (id, workId) => of(id).stopBackgroundWork(id, workId),
  }
}
