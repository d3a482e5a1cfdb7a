// Reads the heap and the event loop from inside the host. Only the benchmark loads it, and it idles until asked.
import type { ServerResponse } from 'node:http'
import { type Profiler, Session } from 'node:inspector/promises'
import { getHeapStatistics } from 'node:v8'

/** Times are in microseconds, on the profile's clock. */
export interface LoopTrace {
  blocks: { start: number; end: number }[]
  profile: Pick<Profiler.Profile, 'nodes' | 'startTime' | 'samples' | 'timeDeltas'>
}

interface ProbeContext {
  effect(setup: () => () => void): void
  webServer: { register(route: object): () => void }
}

const SHORTEST_BLOCK_US = 2000
const SAME_CLOCK_US = 5_000_000
const now = (): number => Number(process.hrtime.bigint() / 1000n)

export const name = 'probe'
export const inject = ['webServer']

export function apply(ctx: ProbeContext): void {
  const inspector = new Session()
  let blocks: LoopTrace['blocks'] = []
  let ticker: NodeJS.Timeout | undefined

  const actions = {
    /** The milliseconds of CPU time that the host has used. */
    async cpu(): Promise<number> {
      const { user, system } = process.cpuUsage()
      return (user + system) / 1000
    },
    async heap(): Promise<number> {
      await inspector.post('HeapProfiler.collectGarbage')
      return getHeapStatistics().used_heap_size
    },
    async watch(): Promise<null> {
      await inspector.post('Profiler.enable')
      await inspector.post('Profiler.start')
      blocks = []
      let start = now()
      ticker = setInterval(() => {
        const end = now()
        if (end - start > SHORTEST_BLOCK_US) blocks.push({ start, end })
        start = end
      }, 1)
      return null
    },
    async trace(): Promise<LoopTrace> {
      clearInterval(ticker)
      const stoppedAt = now()
      const { profile } = await inspector.post('Profiler.stop')
      // Both clocks are monotonic, but on some systems they count from different moments.
      const shift = Math.abs(profile.endTime - stoppedAt) > SAME_CLOCK_US ? profile.endTime - stoppedAt : 0
      return { profile, blocks: blocks.map(({ start, end }) => ({ start: start + shift, end: end + shift })) }
    },
  }

  ctx.effect(() => {
    inspector.connect()
    return () => inspector.disconnect()
  })
  for (const [action, run] of Object.entries(actions)) {
    const handler = async (_request: unknown, response: ServerResponse): Promise<void> => {
      response.end(JSON.stringify(await run()))
    }
    ctx.effect(() => ctx.webServer.register({ kind: 'prefix', path: `/probe/${action}`, handler }))
  }
}
