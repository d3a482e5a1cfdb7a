import { Maximize, Minus, Plus, WandSparkles } from 'lucide-react'
import { memo, type ReactNode, useCallback } from 'react'
import { useTranslations } from 'use-intl'
import { IconButton } from '@/components/ui/button.tsx'
import { useStableHandler } from '@/components/ui/memo.ts'
import { useHotkey } from '@/components/ui/use-hotkey.ts'
import { useNameOf } from '@/components/ui/use-name-of.ts'
import { edgeId } from '@/lib/contract/edges.ts'
import type { Graph, GraphNode } from '@/lib/contract/relays.ts'
import { USER } from '@/lib/contract/vocabulary.ts'
import type { Wait } from '@/lib/view/blockers.ts'
import type { Card } from '@/lib/view/graph-folds.ts'
import { type Box, CARD_WIDTH } from '@/lib/view/graph-layout.ts'
import { litBy, type Selection } from '@/lib/view/graph-selection.ts'
import { Arrow, stageOfEdge } from './arrow.tsx'
import { type Cell, FoldCard, SessionCard } from './cards.tsx'
import { useArrangement } from './use-arrangement.ts'
import { useCamera } from './use-camera.ts'

type ControlsProps = Record<'onZoomOut' | 'onZoomIn' | 'onFit' | 'onTidy', () => void>

const Controls = memo(function Controls({ onZoomOut, onZoomIn, onFit, onTidy }: ControlsProps): ReactNode {
  const t = useTranslations('graph')
  return (
    <div className="card absolute bottom-3 left-3 flex p-0.5">
      <IconButton size="sm" icon={Minus} label={t('zoomOut')} onClick={onZoomOut} />
      <IconButton size="sm" icon={Plus} label={t('zoomIn')} onClick={onZoomIn} />
      <IconButton size="sm" icon={Maximize} label={t('fit')} onClick={onFit} />
      <IconButton size="sm" icon={WandSparkles} label={t('tidy')} onClick={onTidy} />
    </div>
  )
})

type CanvasProps = {
  graph: Graph
  selection: Selection | undefined
  wait: Wait | undefined
  onSelect(selection: Selection | undefined): void
}

export default function GraphCanvas({ graph, selection, wait, onSelect }: CanvasProps): ReactNode {
  const t = useTranslations('graph')
  const nameOf = useNameOf()
  const { cards, arrows, cardIdOf, layout, round, revealed, unfold, tidy } = useArrangement(graph)
  const cardsById = new Map(cards.map(card => [card.id, card]))
  const edges = new Map(graph.edges.map(edge => [edge.id, edge]))
  const lit = selection && litBy(graph, selection, wait)
  const litArrows = lit && new Set(lit.relays.map(({ from, to }) => edgeId({ from: cardIdOf(from), to: cardIdOf(to) })))
  const boxesOf = (sessionIds: Iterable<string>): Box[] => [...sessionIds].flatMap(id => layout.get(cardIdOf(id)) ?? [])
  const camera = useCamera({
    all: [...layout.values()],
    sessions: [...layout].flatMap(([id, box]) => (id === USER ? [] : box)),
    selected: boxesOf(lit?.sessions ?? []),
    revealed: boxesOf(revealed),
    selectionKey: JSON.stringify(selection),
    round,
  })
  useHotkey('f', camera.showAll, { label: t('fit') })

  const onUnfold = useStableHandler(unfold)
  const controls = {
    onZoomOut: useStableHandler(camera.zoomOut),
    onZoomIn: useStableHandler(camera.zoomIn),
    onFit: useStableHandler(camera.showAll),
    onTidy: useStableHandler(tidy),
  }
  const selectSession = useCallback((session: string) => onSelect({ session }), [onSelect])
  const selectArrow = useStableHandler((id: string) => {
    const sessionsOf = (cardId: string): string[] => cardsById.get(cardId)?.sessions.map(({ id }) => id) ?? []
    const arrow = arrows.find(each => each.id === id)
    onSelect(arrow && { from: sessionsOf(arrow.from), to: sessionsOf(arrow.to) })
  })

  function cellOf({ id, title, status }: GraphNode, parentId: string): Cell {
    const edge = edges.get(edgeId({ from: parentId, to: id }))
    const state = status === 'blocked' || !edge ? 'person' : stageOfEdge(edge)
    return { id, title, state, failed: edge?.failed ?? 0, lit: lit?.sessions.has(id) ?? false }
  }

  function draw({ id, folded, parentId, sessions }: Card): ReactNode {
    if (folded)
      return (
        <FoldCard
          cells={sessions.map(node => cellOf(node, parentId ?? ''))}
          onSelect={selectSession}
          onUnfold={onUnfold}
        />
      )
    const selected = selection !== undefined && 'session' in selection && selection.session === id
    return (
      <SessionCard
        node={sessions[0] as GraphNode}
        lit={lit?.sessions.has(id) ?? false}
        selected={selected}
        onSelect={selectSession}
      />
    )
  }

  function cardName(cardId: string): string {
    const { folded, sessions } = cardsById.get(cardId) as Card
    return folded ? t('sessions', { count: sessions.length }) : nameOf(cardId, sessions[0]?.title ?? '')
  }

  return (
    <div className="absolute inset-0 bg-sunken">
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: Escape clears the selection too */}
      <section
        ref={camera.frame}
        aria-label={t('canvas')}
        onClick={event => event.target === event.currentTarget && onSelect(undefined)}
        className="absolute inset-0 cursor-grab touch-none select-none overflow-clip bg-[radial-gradient(var(--color-line)_1px,transparent_1px)] bg-size-[20px_20px] active:cursor-grabbing"
      >
        <div ref={camera.stage} className="absolute origin-top-left motion-safe:data-gliding:transition-transform">
          {cards.map(card => {
            const { x, y, height } = layout.get(card.id) as Box
            return (
              <div key={card.id} data-card className="absolute" style={{ left: x, top: y, width: CARD_WIDTH, height }}>
                {draw(card)}
              </div>
            )
          })}
          {arrows.map(arrow => (
            <Arrow
              key={arrow.id}
              edge={arrow}
              from={layout.get(arrow.from) as Box}
              to={layout.get(arrow.to) as Box}
              fromName={cardName(arrow.from)}
              toName={cardName(arrow.to)}
              fromParent={cardsById.get(arrow.to)?.parentId === arrow.from}
              lit={litArrows?.has(arrow.id)}
              onSelect={selectArrow}
            />
          ))}
        </div>
      </section>
      <Controls {...controls} />
    </div>
  )
}
