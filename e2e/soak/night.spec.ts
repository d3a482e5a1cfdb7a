import { BREAKS, patchFor } from '../../bench/soak/night/breaks.ts'
import { runNight } from '../../bench/soak/night/round.ts'
import { faultsWhenBroken } from '../../bench/soak/night/runs.ts'
import { expect, test } from '../support/index.ts'

test.skip(process.platform !== 'linux', 'The night fills the disk with prlimit, which only Linux has')

test('a short night of plans under kills, an outage and a full disk has no fault', async () => {
  test.setTimeout(600_000)
  const { faults, evidence, weather, keptIn } = await runNight({ seed: 'break-3', kills: 2, tasks: 80, calmTasks: 0 })
  expect(faults, `The logs are in ${keptIn}`).toEqual([])
  const { deeds, repository } = evidence
  const happened = {
    ...weather,
    holds: deeds.continues.length,
    pages: deeds.answers.size,
    backups: deeds.backups.length,
  }
  expect(Object.entries(happened).filter(([, count]) => count === 0)).toEqual([])
  expect(repository.merged.size).toBeGreaterThan(1)
})

test('the judge of a night notices a plugin that is broken on purpose', async () => {
  test.setTimeout(600_000)
  for (const kind of Object.keys(BREAKS)) await patchFor(kind)
  expect(await faultsWhenBroken('budget passed')).not.toEqual([])
})
