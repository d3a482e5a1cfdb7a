import { type CSSProperties, type ReactElement, useRef, useState } from 'react'
import { SURFACE_WORDS } from '../../lib/messages/surface.ts'
import { type Incident, nextIncident, stopsPage } from './conversation.ts'
import { PageFrame } from './page-frame.tsx'
import { IncidentNotice } from './page-notices.tsx'
import { VIEWER_CSS } from './styles.ts'
import { useTheme } from './theme.ts'

type Props = { id: string; html: string; title: string; locale: keyof typeof SURFACE_WORDS }

/** A page that has no inbox item. It can be read, and not answered. */
export function UnlistedPage({ id, html, title, locale }: Props): ReactElement {
  const words = SURFACE_WORDS[locale]
  const surroundings = useRef<HTMLDivElement>(null)
  const theme = useTheme(surroundings)
  const [incident, setIncident] = useState<Incident | null>(null)
  return (
    <div ref={surroundings} className="hive-page" style={{ ...theme?.variables } as CSSProperties}>
      <style>{VIEWER_CSS}</style>
      <div className="hive-page-box">
        <div className="hive-page-bar">
          <p>
            <strong>{title}</strong>
          </p>
          <span className="hive-page-state">{words.states.displayed}</span>
        </div>
        {theme && !stopsPage(incident) && (
          <PageFrame
            html={html}
            page={{ pageId: id, version: 1 }}
            title={title}
            theme={theme}
            answer={null}
            fill={false}
            onSubmit={() => {
              setIncident({ kind: 'refused', detail: words.closed })
              return Promise.reject(new Error(words.closed))
            }}
            onIncident={next => setIncident(shown => nextIncident(shown, next))}
            onUnplaced={() => {}}
          />
        )}
        {incident && <IncidentNotice incident={incident} words={words} onClear={() => setIncident(null)} />}
      </div>
    </div>
  )
}
