import { broken, eventually, expect, test } from '../support/index.ts'

// The other tests have DSH retry at once. Here it keeps its own policy, with its pauses.
const DEFAULT_RETRIES = [{ id: 'llm-deepseek', config: {} }]

test("one model's broken streams fail no task, nor any that comes after, while another model works on", async ({
  bootHost,
}) => {
  const host = await bootHost({ patches: DEFAULT_RETRIES })
  const { api } = host
  const cwd = host.workspace()
  const [usual, other] = (await api.listModels()).items.toSorted((a, b) => Number(b.default) - Number(a.default))
  await api.createPool({ name: 'flaky', cwd, size: 3 })
  await api.createPool({ name: 'sound', cwd, size: 1, model: other.id })
  let down = true
  host.model.otherwise(({ model }) => (down && model === usual.id ? broken() : 'Done.'))
  const send = async (to, count, more = {}) =>
    (await api.sendRelays({ to: Array(count).fill(to), text: 'Work.', ...more })).items.map(({ id }) => id)
  const statesOf = ids => Promise.all(ids.map(async id => (await api.getRelay(id)).state))

  const first = await send('pool:flaky', 6)
  const later = await send('pool:sound', 1, { after: first })
  await eventually(async () => (await api.listOutages()).items.length > 0)
  const meanwhile = await send('pool:sound', 4)
  await expect.poll(() => statesOf(meanwhile)).toEqual(Array(4).fill('replied'))
  expect((await api.listOutages()).items).toMatchObject([{ model: usual.id, holdId: null }])
  expect((await api.getReport()).counts).toMatchObject({ failed: 0, open: 7 })

  down = false
  await expect.poll(() => statesOf([...first, ...later])).toEqual(Array(7).fill('replied'))
  expect((await api.getReport()).pastOutages).toMatchObject([{ model: usual.id }])
})
