import { join } from 'node:path'
import { runProgram } from '../cli/support.ts'
import { expect, fail, test } from '../support/index.ts'

const example = (name: string) => join(import.meta.dirname, '../../examples', name)

test("the client's example asks around, and the service's example has each reply reviewed", async ({ bootHost }) => {
  const row = { id: 'second-opinion', name: example('second-opinion.ts'), config: { reviewer: 'Reviewer' } }
  const host = await bootHost({ patches: [{ insert: [row] }] })
  const [backend, frontend, reviewer] = await host.sessions('Backend', 'Frontend', 'Reviewer')
  backend.script('The migration.')
  frontend.script(fail(400, 'No such model'))
  reviewer.script('Sounds right.')

  const { code, stdout } = await runProgram(example('ask-around.ts'), host, ['What are you on?', 'Backend', 'Frontend'])
    .ended
  expect(code).toBe(0)
  expect(stdout.trim().split('\n').sort()).toEqual([
    'Backend: The migration.',
    expect.stringMatching(/^Frontend: .*No such model/),
  ])

  await expect.poll(() => host.log).toContain('Second opinion on Backend: Sounds right.')
  expect(reviewer.inputs).toEqual([expect.stringContaining('Answer: The migration.')])
})
