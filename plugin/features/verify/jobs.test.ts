import { once } from 'node:events'
import { expect, test } from 'vitest'
import { Jobs } from './jobs.ts'

test('work that an unload cuts short says that the hive is off, also before the engine has stopped', async () => {
  const jobs = new Jobs({ signal: new AbortController().signal })
  const { closing } = jobs
  const work = jobs.track(once(closing, 'abort').then(() => closing.throwIfAborted()))
  await jobs.dispose()
  await expect(work).rejects.toMatchObject({ code: 'HIVE_OFF' })
})
