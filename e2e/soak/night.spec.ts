import { BREAKS, patchFor } from '../../bench/soak/night/breaks.ts'
import { judgeLibrary } from '../../bench/soak/night/library/judge.ts'
import { runNight } from '../../bench/soak/night/round.ts'
import { faultsWhenBroken } from '../../bench/soak/night/runs.ts'
import { expect, test } from '../support/index.ts'

test.skip(process.platform !== 'linux', 'The night fills the disk with prlimit, which only Linux has')

test('each break has exactly one place in the built plugin', async () => {
  for (const name of Object.keys(BREAKS)) await expect.soft(patchFor(name), name).resolves.toBeDefined()
})

test('a short night on three hosts, under kills, an outage and a full disk, has no fault', async () => {
  test.setTimeout(600_000)
  const night = await runNight({ seed: 'break-3', kills: 2, tasks: 80, calmTasks: 0, hosts: 3 })
  const { faults, evidence, library, weather, otherKills, keptIn } = night
  expect(faults, `The logs are in ${keptIn}`).toEqual([])
  const { deeds, repository } = evidence
  const happened = {
    ...weather,
    otherKills,
    holds: deeds.continues.length,
    pages: deeds.answers.size,
    backups: deeds.backups.length,
    onOtherHosts: evidence.asked.filter(({ session }) => session.startsWith('neighbour')).length,
    rejections: library.said.filter(({ approves }) => approves === false).length,
    libraryHolds: library.upkeep.continues.length,
    commitsByHand: library.upkeep.committed.length,
  }
  expect(Object.entries(happened).filter(([, count]) => count === 0)).toEqual([])
  expect(repository.merged.size).toBeGreaterThan(1)

  library.history.tips.get('main')[0].files.delete('change-1-1.txt')
  library.history.tips.get('hive/library-1')[1].passes = false
  expect([...judgeLibrary(library)].map(fault => /^\w+ \w+/.exec(fault)[0])).toEqual(['file lost', 'tip fails'])
})

test('the judge of a night notices a plugin that is broken on purpose', async () => {
  test.setTimeout(600_000)
  expect(await faultsWhenBroken('tip fails')).not.toEqual([])
})
