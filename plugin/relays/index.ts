import { createControls } from './controls.ts'
import { createEngine, type EngineNeeds } from './engine.ts'
import { dropKept, postAnswer, redeliver } from './rules/delivery.ts'
import { createSessionCalls } from './session-calls.ts'
import type { RelayHistory, Relays, TurnReport } from './types.ts'

export function createRelays(needs: EngineNeeds & { history: RelayHistory }): Relays {
  const engine = createEngine(needs)
  const { run, news } = engine
  return {
    ...createSessionCalls(needs, engine),
    ...createControls(needs, engine),
    postAnswer: answer => run(step => postAnswer(step, answer)),
    redeliver: mailId => run(step => redeliver(step, mailId)),
    dropKept: sessionId => run(step => dropKept(step, sessionId)),
    onTurnEnd(listener) {
      const tell = ({ report }: { report: TurnReport }): void => listener(report)
      news.on('turn-ended', tell)
      return () => news.off('turn-ended', tell)
    },
    onUnreachable(listener) {
      news.on('unreachable', listener)
      return () => news.off('unreachable', listener)
    },
    start: engine.start,
    dispose: engine.dispose,
  }
}
