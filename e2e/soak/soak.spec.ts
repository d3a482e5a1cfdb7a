import { answeredIn, outcomesIn, resultText, tasksIn } from '../../bench/soak/conversation.ts'
import { judge } from '../../bench/soak/judge.ts'
import { lineageOf } from '../../bench/soak/plan.ts'
import { runRound } from '../../bench/soak/round.ts'
import { expect, test } from '../support/index.ts'

test('a short soak loses nothing, and its judge would notice', async () => {
  test.setTimeout(300_000)
  const { faults, relays, evidence, keptIn } = await runRound({ seed: 'short', kills: 3, relays: 150 })
  expect(faults, `The logs are in ${keptIn}`).toEqual([])
  expect(relays).toBeGreaterThan(50)

  const { tasks, logs, deeds } = evidence
  const uncancelled = (id: string) => !lineageOf(tasks.get(id)).some(task => deeds.cancelled.has(task.id))
  const read = (id: string) => evidence.shown.has(id) && uncancelled(id)
  const task = [...tasks.values()].find(one => one.door === 'send' && one.ending === 'text' && read(one.id))
  const [answered] = [...deeds.answers].flatMap(answeredIn).filter(uncancelled)
  const givesTask = line => line.role === 'user' && tasksIn(line.text).includes(task.id)
  const givesOutcome = line => outcomesIn(line).some(outcome => outcome.taskId === task.id)
  const givesAnswer = line => answeredIn(line.text).includes(answered)
  const faultsAfter = (matches, change) => {
    const changed = [...logs].map(([id, lines]) => [id, lines.flatMap(line => (matches(line) ? change(line) : line))])
    return judge({ ...evidence, logs: new Map(changed) }).faults.join('\n')
  }
  const drop = () => []
  const repeat = line => [line, line]
  const answerEarly = line => ({ ...line, text: line.text.replace(resultText(task), 'Not done yet.') })

  expect(faultsAfter(givesTask, drop)).toContain(`lost: task ${task.id} `)
  expect(faultsAfter(givesTask, repeat)).toContain(`read twice: task ${task.id} `)
  expect(faultsAfter(givesOutcome, drop)).toContain(`left open: task ${task.id} `)
  expect(faultsAfter(givesOutcome, repeat)).toContain(`outcome heard twice: task ${task.id} `)
  expect(faultsAfter(givesOutcome, answerEarly)).toContain(`wrong outcome (Not done yet.): task ${task.id} `)
  expect(faultsAfter(givesAnswer, drop)).toContain('answer lost')
  expect(faultsAfter(givesAnswer, repeat)).toContain('answer read twice')
  const cancelledFirst = { ...evidence, deeds: { ...deeds, cancelled: new Map([[task.id, 0]]) } }
  expect(judge(cancelledFirst).faults.join('\n')).toContain(`worked on after its cancel: task ${task.id} `)
})
