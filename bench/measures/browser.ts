import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { gzipSync } from 'node:zlib'
import { type Browser, chromium, type Page } from 'playwright'
import { crowdModel, startCrowd } from '../../demo/crowd/index.ts'
import { gate } from '../../demo/model/index.ts'
import { wholeBrowser } from '../../e2e/support/chromium.ts'
import type { TestHost } from '../../e2e/support/host.ts'
import type { TestSession } from '../../e2e/support/session.ts'
import { fanOut } from '../delegate.ts'
import { compare, percentile, target } from '../figures.ts'
import { createWorkers, type Measure } from '../lab.ts'

const LOAD_MS = 2000
const PAINT_DEADLINE_MS = 20_000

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
    // This draws a graph, and leaves the coordinator's last words in the inbox.
    await fanOut(host, await createWorkers(host, 3))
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

/** Runs in the page. It gives the time just after the first frame that holds the text. */
function watchForPaint({ text, deadlineMs }: { text: string; deadlineMs: number }): { at: Promise<number> } {
  const at = new Promise<number>((resolve, reject) => {
    const observer = new MutationObserver(records => {
      if (!records.some(record => record.target.textContent?.includes(text))) return
      observer.disconnect()
      requestAnimationFrame(() => setTimeout(() => resolve(Date.now())))
    })
    observer.observe(document.body, { subtree: true, childList: true, characterData: true })
    setTimeout(() => reject(new Error(`${location.pathname} never showed "${text}"`)), deadlineMs)
  })
  return { at }
}

/** Runs in the page. The browser reports only tasks of 50 ms or more. */
function watchTasks(): number[] {
  const durations: number[] = []
  new PerformanceObserver(list => durations.push(...list.getEntries().map(entry => entry.duration))).observe({
    type: 'longtask',
  })
  return durations
}

/** Sends a task, and times it from its row in the ledger to its label on the page. */
async function paintMs(page: Page, host: TestHost, worker: TestSession): Promise<number> {
  const text = `Check ${randomUUID().slice(0, 8)}`
  const watch = await page.evaluateHandle(watchForPaint, { text, deadlineMs: PAINT_DEADLINE_MS })
  const working = gate()
  worker.script(working.hold('Checked.'))
  const [relay] = (await host.api.sendRelays({ to: [worker.id], text })).items
  const paintedAt = await watch.evaluate(({ at }) => at)
  working.open()
  await sleep(100)
  return paintedAt - (relay?.createdAt ?? Number.NaN)
}

export const paint: Measure = async lab => {
  const host = await lab.hive()
  const crowd = { teams: lab.size(5, 1), stepMs: 1500 }
  host.model.otherwise(crowdModel(host.api, crowd))
  await startCrowd(host.api, host.rpc, host.workspace(), crowd)
  // Its workspace sorts first, which keeps its row among those that the overview draws.
  const worker = await host.session('A witness', { cwd: host.workspace('a-witness') })

  return withBrowser(async browser => {
    const times: Record<string, number[]> = {}
    const tasks: Record<string, number[]> = {}
    for (const [name, path] of Object.entries({ overview: '', history: 'relays/', graph: 'graph/' })) {
      const page = await browser.newPage({ viewport: { width: 1440, height: 900 } })
      await page.goto(`${host.url}/hive/${path}`)
      await sleep(LOAD_MS)
      const longTasks = await page.evaluateHandle(watchTasks)
      if (name === 'graph') await sleep(lab.size(8000, 1000))
      else {
        const samples: number[] = []
        while (samples.length < lab.size(50, 3)) samples.push(await paintMs(page, host, worker))
        times[name] = samples
      }
      tasks[name] = [Math.max(0, ...(await longTasks.jsonValue()))]
      await page.close()
    }
    const label = `From the ledger to the paint, with ${crowd.teams * 10} busy sessions`
    return {
      comparisons: [compare(label, 'ms', times), compare("The browser's longest task (0 if under 50 ms)", 'ms', tasks)],
      targets: [
        target(`${label}, p95`, Math.max(...Object.values(times).map(samples => percentile(samples, 95))), 150, 'ms'),
        target("The browser's longest task meanwhile", Math.max(...Object.values(tasks).flat()), 100, 'ms'),
      ],
    }
  })
}
