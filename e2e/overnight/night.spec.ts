import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { stringify } from 'yaml'
import { jsonOf, runCommand, startCommand } from '../cli/support.ts'
import { eventually, expect, fail, gate, test, withUsage } from '../support/index.ts'
import { PRICES } from './support.ts'

const PARTS = Array.from({ length: 40 }, (_, index) => index + 1)
const PLAN = {
  name: 'nightly',
  budget: 5,
  pools: { fixers: { cwd: '.', size: 4 } },
  tasks: [
    ...PARTS.map(part => ({ id: part, to: 'pool:fixers', text: `Fix part ${part}.` })),
    { id: 'review', to: 'Reviewer', after: PARTS, text: 'Review them all.' },
  ],
}

test('a plan of 40 tasks on a pool of 4 lasts through an outage and a kill -9', { tag: '@main' }, async ({
  bootHost,
}) => {
  const host = await bootHost({ config: { prices: PRICES } })
  const reviewer = await host.session('Reviewer')
  const path = join(host.workspace(), 'nightly.yaml')
  await writeFile(path, stringify(PLAN))

  // The model server keeps its own books: what it billed, which tasks it has seen and not answered, and which it has.
  let billed = 0
  const bill = (text: string, part: number) => {
    const usage = { input: 1000 + 37 * part, cached: 500 * part, output: 100 + part }
    const price = PRICES['deepseek-v4-flash']
    billed += (usage.input * price.input + usage.cached * price.cachedInput + usage.output * price.output) / 1e6
    return withUsage(text, usage)
  }
  const running = new Set<number>()
  const answered: number[] = []
  let mostAtOnce = 0
  let cut = 0
  let trouble: 'outage' | 'crash' | 'none' = 'outage'
  const never = gate()
  reviewer.always(() => bill('All 40 are sound.', 0))
  host.model.otherwise(({ messages }) => {
    const part = Number(/Fix part (\d+)\./.exec(messages.map(({ text }) => text).join())?.[1])
    mostAtOnce = Math.max(mostAtOnce, running.add(part).size)
    if (trouble === 'outage' && answered.length >= 10) return fail(503, 'The provider is down')
    if (trouble === 'crash' && answered.length >= 25) {
      cut++
      return never.hold('Never sent')
    }
    running.delete(part)
    answered.push(part)
    return bill(`Part ${part} is fixed.`, part)
  })

  const command = startCommand(host, ['run', path, '--wait', '--timeout', '100'])
  await eventually(() => answered.length === 10)
  await eventually(async () => {
    const { items } = await host.api.listRelays({ state: 'waiting', brief: true })
    return items.filter(({ blocker }) => blocker?.reason === 'outage').length === 4
  })
  trouble = 'crash'
  await eventually(() => cut === 4)
  await host.stop('SIGKILL')
  trouble = 'none'
  await host.start()

  const { code, stdout, stderr } = await command.ended
  expect(code, stderr).toBe(0)
  expect(stderr).toContain('nightly: 41 of 41 tasks replied.')
  expect(answered.toSorted((a, b) => a - b)).toEqual(PARTS)
  expect(mostAtOnce).toBe(4)
  expect(reviewer.inputs).toHaveLength(1)
  for (const part of PARTS) {
    for (const text of [reviewer.inputs[0], stdout]) expect(text.split(`Part ${part} is fixed.`)).toHaveLength(2)
  }
  const plan = await host.api.getPlan('nightly')
  const { items } = await host.api.listRelays({ limit: 500 })
  expect(items.map(({ state, chainId }) => [state, chainId])).toEqual(Array(41).fill(['replied', plan.chainId]))

  const report = await jsonOf(host, ['report', '--since', '12h'])
  expect(report.counts).toMatchObject({ done: 41, failed: 0, open: 0 })
  expect(report.cost).toBeCloseTo(billed, 8)
  expect(await host.api.getChain(plan.chainId)).toMatchObject({ budget: 5, usage: { cost: report.cost } })

  const asked = host.model.requests().length
  expect(await runCommand(host, ['run', path, '--wait'])).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('nothing to run'),
  })
  expect(await host.api.getPlan('nightly')).toEqual(plan)
  expect(host.model.requests()).toHaveLength(asked)
})
