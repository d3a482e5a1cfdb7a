import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { api } from '@/lib/live/client.ts'

const UNFOLDED_UP_TO = 5

type Props = { relayId: string; paths: string[]; task?: string; className?: string }

/** What a worker made and git does not take. A file is a download, and a folder opens as a list of its files. */
export function IgnoredFiles({ relayId, paths, task, className = '' }: Props): ReactNode {
  const t = useTranslations('review.ignored')
  if (paths.length === 0) return null
  return (
    <details
      open={paths.length <= UNFOLDED_UP_TO}
      className={`rounded-lg border bg-sunken px-3 py-2 text-xs ${className}`}
    >
      <summary className="font-medium text-muted">
        {task && <span className="mr-2 font-mono text-ink">{task}</span>}
        {t('title', { count: paths.length })}
      </summary>
      <ul className="mt-1">
        {paths.map(path => (
          <li key={path}>
            <a
              href={api.ignoredUrl(relayId, path)}
              {...(path.endsWith('/') ? { target: '_blank', rel: 'noreferrer' } : { download: true })}
              className="link inline-block py-1 font-mono wrap-anywhere"
            >
              {path}
            </a>
          </li>
        ))}
      </ul>
      <p className="mt-1 text-muted">{t('hint')}</p>
    </details>
  )
}
