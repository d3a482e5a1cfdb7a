import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { inWorkspace, pictureOf } from './graph-folds.ts'
import { CARD_WIDTH, curveBetween, layOut } from './graph-layout.ts'
import { withRelays } from './graph-patch.ts'
import { LEGIBLE_ZOOM, viewportAround, viewportShowing } from './graph-viewport.ts'
import { graphOf, relay } from './testing/relays.ts'

const SCREEN = { width: 1100, height: 720 }
const fanOut = (lead, count) => Array.from({ length: count }, (_, n) => relay(`${lead}>${lead}-${n}`))
const fresh = graph => layOut(pictureOf(graph, () => false).cards, new Map())

function overlaps(layout) {
  const boxes = [...layout.values()]
  const meet = (a, b) => Math.abs(a.x - b.x) < CARD_WIDTH && a.y < b.y + b.height && b.y < a.y + a.height
  return boxes.filter(a => boxes.some(b => a !== b && meet(a, b)))
}

describe('events', () => {
  it('change the edge of their relay and no other', () => {
    const before = graphOf(relay('a>b'), relay('a>b', { id: 'second' }), relay('a>c'))
    const after = withRelays(before, [relay('a>b', { state: 'failed' }), relay('c>d')])
    expect(after.edges[0]).toMatchObject({ count: 2, open: 1, failed: 1, state: 'working' })
    expect(after.edges[1]).toBe(before.edges[1])
    expect(after.nodes.map(node => node.id)).toEqual(['a', 'b', 'c', 'd'])
  })
})

describe('folding', () => {
  it('makes one card and one arrow of a wide fan-out, and keeps out a worker that delegates', () => {
    const graph = graphOf(...fanOut('lead', 20), relay('lead-3>helper'), relay('lead>lead-5', { state: 'held' }))
    const { cards, arrows, cardIdOf } = pictureOf(graph, () => false)
    expect(cards.map(card => card.sessions.length)).toEqual([1, 19, 1, 1])
    expect(arrows.find(arrow => arrow.to === cardIdOf('lead-5'))).toMatchObject({ count: 19, state: 'held' })
  })

  it("keeps a fold's arrow until one of its relays changes", () => {
    const arrowIn = graph => pictureOf(graph, () => false).arrows[0]
    const graph = graphOf(...fanOut('lead', 20))
    const arrow = arrowIn(graph)
    expect(arrowIn(withRelays(graph, [relay('a>b')]))).toBe(arrow)
    expect(arrowIn(withRelays(graph, [relay('lead>lead-5', { state: 'failed' })]))).toMatchObject({ failed: 1 })
  })

  it('leaves a narrow fan-out, or one that was unfolded, as it is', () => {
    expect(pictureOf(graphOf(...fanOut('lead', 12)), () => false).cards).toHaveLength(13)
    expect(pictureOf(graphOf(...fanOut('lead', 40)), () => true).cards).toHaveLength(41)
  })

  it('keeps to one workspace and those that it talks to', () => {
    const graph = graphOf(relay('a>b'), relay('b>c'))
    graph.nodes[0].project = '/shop'
    expect(inWorkspace(graph, '/shop').nodes.map(node => node.id)).toEqual(['a', 'b'])
  })
})

describe('layout', () => {
  it('never moves a session or overlaps two cards, whatever relays arrive', async () => {
    const route = fc.tuple(fc.oneof(fc.nat(1), fc.nat(40)), fc.nat(40)).filter(([from, to]) => from !== to)
    const batches = fc.array(fc.array(route, { minLength: 1, maxLength: 15 }), { maxLength: 12 })
    await fc.assert(
      fc.property(batches, arrivals => {
        let graph = graphOf()
        let layout = new Map()
        for (const routes of arrivals) {
          const before = layout
          graph = withRelays(
            graph,
            routes.map(([from, to]) => relay(`${from}>${to}`)),
          )
          const { cards } = pictureOf(graph, id => before.has(id))
          layout = layOut(cards, before)
          expect(layout.size).toBe(cards.length)
          expect(overlaps(layout)).toEqual([])
          for (const { id } of graph.nodes) if (before.has(id)) expect(layout.get(id)).toEqual(before.get(id))
        }
      }),
      { numRuns: 200, seed: 1 },
    )
  })

  it('puts a tree that is at work before an older one that is at rest', () => {
    const graph = graphOf(relay('old>done'), relay('new>busy'))
    graph.nodes.find(node => node.id === 'busy').status = 'running'
    const layout = fresh(graph)
    expect(layout.get('new').y).toBeLessThan(layout.get('old').y)
  })

  it.each([
    ['five teams', ['a', 'b', 'c', 'd', 'e'].flatMap(lead => [relay(`user>${lead}`), ...fanOut(lead, 10)])],
    ['one fan-out', fanOut('lead', 50)],
    ['pairs', Array.from({ length: 22 }, (_, n) => relay(`from-${n}>to-${n}`))],
  ])('fits dozens of sessions on one screen at a legible size: %s', (_shape, relays) => {
    expect(viewportAround([...fresh(graphOf(...relays)).values()], SCREEN, 0).zoom).toBeGreaterThan(LEGIBLE_ZOOM)
  })
})

it.each([4, 5])('uses the width of a small laptop for ten teams of a lead and %i workers', workers => {
  const leads = Array.from({ length: 10 }, (_, n) => `lead${n}`)
  const layout = fresh(graphOf(...leads.flatMap(lead => [relay(`user>${lead}`), ...fanOut(lead, workers)])))
  expect(overlaps(layout)).toEqual([])
  expect(viewportAround([...layout.values()], { width: 1130, height: 660 }, 0).zoom).toBeGreaterThan(LEGIBLE_ZOOM)
})

describe('viewport', () => {
  const current = { x: 0, y: 0, zoom: 1 }

  it('stays where what it should show is in view', () => {
    expect(viewportShowing([{ x: 100, y: 100, height: 48 }], SCREEN, current)).toBe(current)
  })

  it('moves to what is out of view, only in the direction that it must', () => {
    const moved = viewportShowing([{ x: 3000, y: 0, height: 48 }], SCREEN, current)
    expect(moved).toEqual({ x: (SCREEN.width - CARD_WIDTH) / 2 - 3000, y: 0, zoom: 1 })
  })
})

it('puts the label of an arrow that passes other columns between two of them, not on a card', () => {
  const column = place => ({ x: place * 332, y: place * 20, height: 48 })
  for (const [from, to] of [
    [0, 2],
    [0, 3],
    [2, 0],
    [4, 0],
    [1, 0],
    [1, 1],
    [-1, 1],
  ]) {
    const { x } = curveBetween(column(from), column(to), false).label
    expect((x + 332) % 332, `${from} to ${to}`).toBeGreaterThan(CARD_WIDTH + 20)
    expect((x + 332) % 332, `${from} to ${to}`).toBeLessThan(332 - 20)
  }
})
