import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { gzipSync } from 'node:zlib'
import { type Browser, chromium, type Page } from 'playwright'
import { crowdModel, startCrowd } from '../../demo/crowd/index.ts'
import { gate } from '../../demo/model/index.ts'
import { wholeBrowser } from '../../e2e/support/chromium.ts'
import type { TestHost } from '../../e2e/support/host.ts'
import { eventually, type TestSession } from '../../e2e/support/session.ts'
import { API_PATH } from '../../lib/contract/vocabulary.ts'
import { createUsedSessions } from '../archive.ts'
import { fanOut } from '../delegate.ts'
import { alternate, compare, mapValues, percentile, target } from '../figures.ts'
import { watchForPaint, watchTasks, writeEvents } from '../in-page.ts'
import { createWorkers, type Measure } from '../lab.ts'

const LOAD_MS = 2000
/** A page's first drawing is left out of the measure. What it loads a little later is not. */
const SETTLE_MS = 1000
const WITNESS = 'A witness'
const PAINT_DEADLINE_MS = 20_000
/** The crowd would otherwise be held at an allowance, and the later pages would have an easy time. */
const ENDLESS_CHAINS = { maxChainTokens: 1e9, maxChainRelays: 1e6 }

async function withBrowser<Result>(work: (browser: Browser) => Promise<Result>): Promise<Result> {
  const browser = await chromium.launch(wholeBrowser())
  return work(browser).finally(() => browser.close())
}

async function firstLoadKb(browser: Browser, url: string): Promise<number> {
  const page = await browser.newPage()
  const scripts: Promise<Buffer>[] = []
  // What Next prefetches for the pages that this one links to is no part of its load, so it is left unanswered.
  await page.route(/[?&]_rsc=/, () => {})
  page.on('response', response => {
    if (response.request().resourceType() === 'script') scripts.push(response.body())
  })
  await page.goto(url)
  await sleep(LOAD_MS)
  const bytes = (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0)
  await page.close()
  if (bytes === 0) throw new Error(`${url} loaded no script`)
  return bytes / 1000
}

export const scripts: Measure = async lab => {
  const host = await lab.hive()
  return withBrowser(async browser => {
    const size = (path: string): Promise<number> => firstLoadKb(browser, `${host.url}/hive/${path}/`)
    const inbox = await size('inbox')
    // These draw a graph, and leave a result in the inbox.
    const workers = await createWorkers(host, 3)
    await fanOut(host, workers)
    await host.api.sendRelays({ to: workers.slice(0, 1).map(({ id }) => id), text: 'Report.' })
    await eventually(async () => (await host.api.listInbox()).items[0])
    const series = { 'item open': [await size('inbox')], empty: [inbox] }
    return {
      comparisons: [compare("The inbox's JavaScript, gzipped, with what an open item loads later", 'kB', series)],
      targets: [
        target("The empty inbox's JavaScript on first load, gzipped", inbox, 200, 'kB'),
        target("A drawn graph's JavaScript on first load, gzipped", await size('graph'), 300, 'kB'),
      ],
    }
  })
}

type Screen = {
  name: string
  open(page: Page, hostUrl: string): Promise<unknown>
  /** What shows that this task has arrived, and where. */
  signOf(page: Page, task: string): Promise<{ text: string; within: string }>
}

const taskText: Screen['signOf'] = async (_page, text) => ({ text, within: 'main' })

/** The graph shows no task's text until a session has taken it up, but the count on its arrow grows at once. */
const arrowCount: Screen['signOf'] = async page => {
  const within = `button[aria-label*="${WITNESS}"]`
  const count = Number(await page.locator(within).textContent()) || 1
  return { text: String(count + 1), within }
}

const dashboard = (name: string, path: string, signOf = taskText): Screen => ({
  name,
  async open(page, hostUrl) {
    await page.goto(`${hostUrl}/hive/${path}`)
    await page.locator('main li a, [data-card]').first().waitFor()
  },
  signOf,
})

const FLOOR: Screen = {
  name: 'floor',
  async open(page, hostUrl) {
    const url = `${hostUrl}/floor`
    await page.route(url, route => route.fulfill({ contentType: 'text/html', body: '<!doctype html><body>' }))
    await page.goto(url)
    await page.unroute(url)
    await page.evaluate(writeEvents, `${API_PATH}/events`)
  },
  signOf: taskText,
}

const SCREENS = {
  overview: dashboard('overview', ''),
  history: dashboard('history', 'relays/'),
  graph: dashboard('graph', 'graph/', arrowCount),
  floor: FLOOR,
}

/** Sends a task, and times it from its row in the ledger to its sign on the page. */
async function paintMs(page: Page, screen: Screen, host: TestHost, worker: TestSession): Promise<number> {
  const text = `Check ${randomUUID().slice(0, 8)}`
  const sign = await screen.signOf(page, text)
  const watch = await page.evaluateHandle(watchForPaint, { ...sign, deadlineMs: PAINT_DEADLINE_MS })
  const working = gate()
  worker.script(working.hold('Checked.'))
  const [relay] = (await host.api.sendRelays({ to: [worker.id], text })).items
  const paintedAt = await watch.evaluate(({ at }) => at)
  working.open()
  await sleep(100)
  // The next task must find it idle, or the wait in its queue would count as the page's.
  await eventually(async () => (await host.api.getSession(worker.id)).status === 'idle' || undefined)
  return paintedAt - (relay?.createdAt ?? Number.NaN)
}

/** Starts to count. The function that it gives tells what share of a core the page's main thread has used since. */
async function watchCpu(page: Page): Promise<() => Promise<number>> {
  const devTools = await page.context().newCDPSession(page)
  await devTools.send('Performance.enable', { timeDomain: 'threadTicks' })
  const usedMs = async (): Promise<number> => {
    const { metrics } = await devTools.send('Performance.getMetrics')
    return 1000 * (metrics.find(({ name }) => name === 'ThreadTime')?.value ?? Number.NaN)
  }
  const [before, start] = [await usedMs(), performance.now()]
  return async () => (100 * ((await usedMs()) - before)) / (performance.now() - start)
}

export const paint: Measure = async lab => {
  const host = await lab.hive({ config: ENDLESS_CHAINS })
  // With the crowd's 55 sessions and the one that is watched, these make 500.
  await createUsedSessions(host, lab.size(444, 5))
  // Its workspace sorts first, which keeps its row among those that the overview draws.
  const worker = await host.session(WITNESS, { cwd: host.workspace('a-witness') })
  // The graph has an arrow to it from its first task on.
  await host.api.sendRelays({ to: [worker.id], text: 'Stand by.' })
  await worker.turnsEnded()
  const crowd = { teams: lab.size(5, 1), stepMs: 1500 }
  host.model.otherwise(crowdModel(host.api, crowd))
  await startCrowd(host.api, host.rpc, host.workspace(), crowd)

  const visits = await withBrowser(browser =>
    alternate(SCREENS, { rounds: lab.size(2, 1), warmUp: 0 }, async (screen, round) => {
      const page = await browser.newPage({ viewport: { width: 1440, height: 900 } })
      await screen.open(page, host.url)
      await sleep(SETTLE_MS)
      const trace = lab.profileFolder && join(lab.profileFolder, `${screen.name}-${round + 1}.trace.json`)
      if (trace) await browser.startTracing(page, { path: trace })
      const longTasks = await page.evaluateHandle(watchTasks)
      const cpuSince = await watchCpu(page)
      const times: number[] = []
      while (times.length < lab.size(30, 3)) times.push(await paintMs(page, screen, host, worker))
      const visit = { times, cpu: await cpuSince(), longestTask: Math.max(0, ...(await longTasks.jsonValue())) }
      if (trace) await browser.stopTracing()
      await page.close()
      const { total: running } = await host.api.listSessions({ status: 'running', limit: 1 })
      return { ...visit, running: (100 * running) / (crowd.teams * 11) }
    }),
  )

  const times = mapValues(visits, each => each.flatMap(visit => visit.times))
  const tasks = mapValues(visits, each => [Math.max(...each.map(visit => visit.longestTask))])
  const cpu = mapValues(visits, each => each.map(visit => visit.cpu))
  const running = mapValues(visits, each => each.map(visit => visit.running))
  const ours = (samples: typeof times): number[][] => [samples.overview, samples.history, samples.graph]
  const worstP95 = Math.max(...ours(times).map(samples => percentile(samples, 95)))
  const among = `with ${crowd.teams * 10} busy sessions of ${(await host.api.listSessions({ limit: 1 })).total}`
  const label = `From the ledger to the paint, ${among}`
  return {
    comparisons: [
      compare(label, 'ms', times),
      compare("The browser's longest task (0 if under 50 ms)", 'ms', tasks),
      compare("The page's main thread, as a share of a core", '%', cpu),
      compare('The share of the crowd that was in a turn, at the end of each visit', '%', running),
    ],
    targets: [
      target(`${label}, p95`, worstP95, 100, 'ms'),
      target(`The browser's longest task, ${among}`, Math.max(...ours(tasks).flat()), 50, 'ms'),
    ],
  }
}
